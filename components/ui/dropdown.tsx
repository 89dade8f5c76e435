"use client";

import * as Radix from "@radix-ui/react-dropdown-menu";
import { ChevronDown } from "lucide-react";
import type { ReactNode } from "react";
import { useHydrated } from "@/lib/client/use-hydrated";
import { Button } from "./button";
import { MenuNavigation, MenuNavigationLink } from "./menu-navigation";

const ITEM =
  "flex min-h-11 cursor-pointer items-center gap-3 rounded-xl px-3.5 -outline-offset-2 data-highlighted:bg-sunken aria-[current]:font-medium aria-[current]:text-primary-700 [&_svg]:size-5 [&_svg]:text-muted";

interface DropdownProps {
  /** A button. */
  trigger: ReactNode;
  align?: "start" | "end";
  children: ReactNode;
}

export function Dropdown({ trigger, align = "start", children }: DropdownProps): ReactNode {
  // A menu cannot open before its script has loaded, so the server draws only the button.
  if (!useHydrated()) return trigger;
  return (
    <MenuNavigation>
      <Radix.Root modal={false}>
        <Radix.Trigger asChild>{trigger}</Radix.Trigger>
        <Radix.Portal>
          <Radix.Content
            align={align}
            sideOffset={8}
            collisionPadding={12}
            className="z-30 max-h-(--radix-dropdown-menu-content-available-height) max-w-80 min-w-56 animate-rise overflow-y-auto rounded-2xl border bg-surface p-1.5 shadow-float outline-none"
          >
            {children}
          </Radix.Content>
        </Radix.Portal>
      </Radix.Root>
    </MenuNavigation>
  );
}

export function ButtonDropdown({
  label,
  ...props
}: Omit<DropdownProps, "trigger"> & { label: string }): ReactNode {
  return (
    <Dropdown
      {...props}
      trigger={
        <Button variant="secondary">
          {label} <ChevronDown className="-mr-1" />
        </Button>
      }
    />
  );
}

export function DropdownItem(props: Omit<Radix.DropdownMenuItemProps, "className">): ReactNode {
  return <Radix.Item {...props} className={ITEM} />;
}

interface DropdownLinkProps {
  href: string;
  current?: boolean;
  children: ReactNode;
}

export function DropdownLink({ href, current, children }: DropdownLinkProps): ReactNode {
  return (
    <DropdownItem asChild>
      <MenuNavigationLink href={href} aria-current={current ? "page" : undefined}>
        {children}
      </MenuNavigationLink>
    </DropdownItem>
  );
}
