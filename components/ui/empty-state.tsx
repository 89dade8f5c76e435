import clsx from "clsx";
import type { ReactNode } from "react";
import { Mascot } from "./mascot";

interface EmptyStateProps {
  title: ReactNode;
  /** `h1` when it is the whole page. */
  as?: "h1" | "h2" | "h3";
  art?: ReactNode;
  action?: ReactNode;
  className?: string;
  /** What to do about it. */
  children?: ReactNode;
}

export function EmptyState({
  title,
  as: Heading = "h2",
  art = <Mascot mood="think" />,
  action,
  className,
  children,
}: EmptyStateProps): ReactNode {
  return (
    <div
      className={clsx(
        "mx-auto flex max-w-xl flex-col items-center px-4 py-10 text-center",
        className,
      )}
    >
      {art}
      <Heading className={clsx("mt-4", Heading === "h1" ? "text-2xl sm:text-3xl" : "text-xl")}>
        {title}
      </Heading>
      {children && <div className="mt-2 text-pretty text-muted">{children}</div>}
      {action && <div className="mt-6 flex flex-wrap justify-center gap-3">{action}</div>}
    </div>
  );
}
