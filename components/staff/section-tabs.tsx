"use client";

import { useSelectedLayoutSegment } from "next/navigation";
import type { ReactNode } from "react";
import { LinkTabs } from "@/components/ui/link-tabs";
import type { SectionTab } from "./tabs";

interface SectionTabsProps {
  label: string;
  base: string;
  tabs: SectionTab[];
}

export function SectionTabs({ label, base, tabs }: SectionTabsProps): ReactNode {
  const open = useSelectedLayoutSegment() ?? "";
  return (
    <LinkTabs
      label={label}
      className="mb-6 max-sm:w-full max-sm:*:grow"
      tabs={tabs.map(({ segment, label }) => ({
        href: segment ? `${base}/${segment}` : base,
        label,
        current: segment === open,
      }))}
    />
  );
}
