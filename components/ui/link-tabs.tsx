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
  /** Prints the label too, for tabs that are only numbers. */
  showLabel?: boolean;
  tabs: LinkTab[];
  className?: string;
}

export function LinkTabs({ label, showLabel, tabs, className }: LinkTabsProps): ReactNode {
  return (
    <nav aria-label={label} className={clsx(TAB_LIST, className)}>
      {showLabel && (
        <span aria-hidden className="flex items-center px-1 text-sm text-muted sm:px-3">
          {label}
        </span>
      )}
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
