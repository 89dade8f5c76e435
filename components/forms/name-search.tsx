import { Search } from "lucide-react";
import type { ReactNode } from "react";
import { IconButton } from "@/components/ui/button";
import { Input } from "@/components/ui/field";

/** Reloads the page with `?search=`. Its children are hidden fields to keep in the address. */
export function NameSearch(props: { search: string; children?: ReactNode }): ReactNode {
  return (
    <form role="search" className="flex w-full items-center gap-2 sm:w-80">
      {props.children}
      <Input
        type="search"
        label="Name or username"
        hideLabel
        placeholder="Name or username"
        name="search"
        defaultValue={props.search}
        className="min-w-0 flex-1"
      />
      <IconButton label="Search" type="submit" variant="secondary">
        <Search />
      </IconButton>
    </form>
  );
}
