"use client";

import * as Radix from "@radix-ui/react-tabs";
import type { ReactNode } from "react";
import { TAB, TAB_LIST } from "./tab-styles";

interface TabsProps extends Pick<
  Radix.TabsProps,
  "value" | "defaultValue" | "onValueChange" | "className"
> {
  label: string;
  tabs: { value: string; label: ReactNode; content: ReactNode; disabled?: boolean }[];
}

/** Panels on one page. Use `LinkTabs` when the choice belongs in the address. */
export function Tabs({ label, tabs, ...props }: TabsProps): ReactNode {
  return (
    <Radix.Root defaultValue={tabs[0]?.value} {...props}>
      <Radix.List aria-label={label} className={TAB_LIST}>
        {tabs.map((tab) => (
          <Radix.Trigger key={tab.value} value={tab.value} disabled={tab.disabled} className={TAB}>
            {tab.label}
          </Radix.Trigger>
        ))}
      </Radix.List>
      {tabs.map((tab) => (
        <Radix.Content key={tab.value} value={tab.value} className="mt-5 rounded-lg">
          {tab.content}
        </Radix.Content>
      ))}
    </Radix.Root>
  );
}
