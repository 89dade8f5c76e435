import clsx from "clsx";
import type { ReactNode } from "react";

interface StatProps {
  label: ReactNode;
  className?: string;
  children: ReactNode;
}

/** One labelled figure. It belongs in a `dl`. */
export function Stat({ label, className, children }: StatProps): ReactNode {
  return (
    <div className={clsx("min-w-0", className)}>
      <dt className="text-sm text-muted">{label}</dt>
      <dd className="mt-0.5 text-2xl font-semibold tracking-tight tabular-nums sm:text-3xl">
        {children}
      </dd>
    </div>
  );
}
