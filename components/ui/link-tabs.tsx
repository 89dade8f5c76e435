import clsx from "clsx";
import type { ReactNode } from "react";
import { PageLink } from "./page-link";
import { TAB, TAB_LIST } from "./tab-styles";

export interface LinkTab {
  href: string;
  label: ReactNode;
  current: boolean;
  /** The full name, when the label is a short form of it. */
  name?: string;
}

interface LinkTabsProps {
  label: string;
  tabs: LinkTab[];
  className?: string;
}

export function LinkTabs({ label, tabs, className }: LinkTabsProps): ReactNode {
  return (
    <nav aria-label={label} className={clsx(TAB_LIST, className)}>
      {tabs.map((tab) => (
        <PageLink
          key={tab.href}
          href={tab.href}
          scroll={false}
          aria-label={tab.name}
          aria-current={tab.current ? "page" : undefined}
          className={TAB}
        >
          {tab.label}
        </PageLink>
      ))}
    </nav>
  );
}
