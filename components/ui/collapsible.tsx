import clsx from "clsx";
import { ChevronDown } from "lucide-react";
import type { ReactNode } from "react";

interface CollapsibleProps {
  title: ReactNode;
  defaultOpen?: boolean;
  /** No padding around the content, for a table. */
  flush?: boolean;
  className?: string;
  children: ReactNode;
}

/** A card that folds. It is a native `details`, so it needs no script. */
export function Collapsible({
  title,
  defaultOpen,
  flush,
  className,
  children,
}: CollapsibleProps): ReactNode {
  return (
    <details
      open={defaultOpen}
      className={clsx(
        "min-w-0 overflow-hidden rounded-card border bg-surface shadow-card",
        className,
      )}
    >
      <summary className="flex min-h-16 list-none items-center gap-3 rounded-card px-5 py-3 text-lg font-semibold -outline-offset-3 sm:px-6 [&::-webkit-details-marker]:hidden">
        <span className="min-w-0 flex-1">{title}</span>
        <ChevronDown className="size-5 shrink-0 text-muted transition-transform [[open]>summary>&]:rotate-180" />
      </summary>
      <div className={clsx(!flush && "px-5 pb-5 sm:px-6 sm:pb-6")}>{children}</div>
    </details>
  );
}
