"use client";

import { ChevronDown, Info, KeyRound, LogOut, MapPin } from "lucide-react";
import type { ReactNode } from "react";
import { Dropdown, DropdownItem, DropdownLink } from "@/components/ui/dropdown";
import { logOut } from "./log-out";

interface UserMenuProps {
  firstName: string;
  lastName: string;
  organization: string;
  hasCenter: boolean;
}

export function UserMenu({
  firstName,
  lastName,
  organization,
  hasCenter,
}: UserMenuProps): ReactNode {
  const initials = [firstName, lastName].map(([first]) => first).join("");
  return (
    <Dropdown
      align="end"
      trigger={
        <button
          type="button"
          aria-label={`Account: ${firstName}`}
          className="ml-auto flex min-h-11 shrink-0 items-center gap-2 rounded-full p-1 font-medium hover:bg-sunken sm:pr-3"
        >
          <span className="grid size-9 place-items-center rounded-full bg-sun-200 text-sm font-semibold text-sun-800 uppercase">
            {initials}
          </span>
          <span className="max-w-36 truncate max-sm:hidden">{firstName}</span>
          <ChevronDown className="size-4 text-muted max-sm:hidden" />
        </button>
      }
    >
      <div className="mb-1.5 border-b px-3.5 pt-2 pb-3">
        <p className="font-semibold">
          {firstName} {lastName}
        </p>
        <p className="text-sm text-muted">{organization}</p>
      </div>
      {hasCenter && (
        <DropdownLink href="/covid19">
          <MapPin /> My learning center
        </DropdownLink>
      )}
      <DropdownLink href="/about">
        <Info /> About
      </DropdownLink>
      <DropdownLink href="/changePassword">
        <KeyRound /> Change password
      </DropdownLink>
      <DropdownItem onSelect={logOut}>
        <LogOut /> Logout
      </DropdownItem>
    </Dropdown>
  );
}
