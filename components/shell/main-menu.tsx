"use client";

import clsx from "clsx";
import { ChevronDown } from "lucide-react";
import { usePathname } from "next/navigation";
import type { ReactNode } from "react";
import { Dropdown, DropdownLink } from "@/components/ui/dropdown";
import { PageLink } from "@/components/ui/page-link";
import type { Region } from "@/lib/domain/access/routes";
import { isCurrent, menuFor, type MenuEntry, type MenuUser } from "./menu";
import { MobileMenu } from "./mobile-menu";

interface MainMenuProps extends MenuUser {
  region: Region;
}

export function MainMenu({ region, ...actor }: MainMenuProps): ReactNode {
  const pathname = usePathname();
  const entries = menuFor(actor, region);
  if (entries.length === 0) return null;
  return (
    <>
      <nav aria-label="Main" className="ml-3 min-w-0 max-lg:hidden xl:ml-6">
        {/* A long menu drops its icons to stay on one line. */}
        <ul
          className={clsx(
            "flex flex-wrap gap-1",
            entries.length > 4 && "max-xl:[&_[data-icon]]:hidden",
            entries.length > 6 && "[&_[data-icon]]:hidden",
          )}
        >
          {entries.map((entry) => (
            <li key={entry.label}>
              <Entry entry={entry} pathname={pathname} />
            </li>
          ))}
        </ul>
      </nav>
      <MobileMenu entries={entries} pathname={pathname} />
    </>
  );
}

function Entry({ entry, pathname }: { entry: MenuEntry; pathname: string }): ReactNode {
  const current = isCurrent(entry, pathname);
  const className = clsx(
    "flex min-h-11 items-center gap-2 rounded-control px-2.5 font-medium whitespace-nowrap transition-colors xl:px-3.5",
    current ? "bg-primary-100 text-primary-800" : "text-neutral-700 hover:bg-sunken",
  );
  const label = (
    <>
      <entry.icon data-icon className="size-5" />
      {entry.label}
    </>
  );

  if ("href" in entry) {
    return (
      <PageLink href={entry.href} aria-current={current ? "page" : undefined} className={className}>
        {label}
      </PageLink>
    );
  }
  return (
    <Dropdown
      trigger={
        <button type="button" className={className}>
          {label}
          <ChevronDown className="-mr-1 size-4" />
        </button>
      }
    >
      {entry.links.map((link) => (
        <DropdownLink key={link.href} href={link.href} current={isCurrent(link, pathname)}>
          {link.label}
        </DropdownLink>
      ))}
    </Dropdown>
  );
}
