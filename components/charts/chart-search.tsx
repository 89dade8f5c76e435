"use client";

import { Search } from "lucide-react";
import { usePathname, useRouter } from "next/navigation";
import { type ReactNode, useTransition } from "react";
import { Button } from "@/components/ui/button";

/** A form whose named fields become the page's address. */
export function ChartSearch({ children }: { children: ReactNode }): ReactNode {
  const [router, pathname] = [useRouter(), usePathname()];
  const [searching, startSearch] = useTransition();
  return (
    <form
      className="mb-6 flex flex-wrap items-end gap-4 *:not-last:min-w-48 *:not-last:flex-1 sm:*:max-w-72 print:hidden"
      onSubmit={(event) => {
        event.preventDefault();
        const fields = [...new FormData(event.currentTarget)] as [string, string][];
        startSearch(() => router.push(`${pathname}?${new URLSearchParams(fields)}`));
      }}
    >
      {children}
      <Button type="submit" loading={searching}>
        {!searching && <Search />} Search
      </Button>
    </form>
  );
}
