import clsx from "clsx";
import type { ReactNode } from "react";
import { PageLink, type PageLinkProps } from "@/components/ui/page-link";
import { learnerLink } from "@/lib/domain/classes/links";

/** For tables, where a column of underlined green would drown the figures. */
export function QuietLink({ className, ...props }: PageLinkProps): ReactNode {
  return (
    <PageLink
      {...props}
      className={clsx(
        "rounded-sm font-medium underline decoration-neutral-300 underline-offset-4 hover:text-primary-700 hover:decoration-primary-700 print:no-underline",
        className,
      )}
    />
  );
}

export function NameLink({ id, name }: { id: string; name: string }): ReactNode {
  return <QuietLink href={learnerLink(id)}>{name}</QuietLink>;
}
