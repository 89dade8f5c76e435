import clsx from "clsx";
import type { HTMLAttributes, ReactNode } from "react";

interface CardProps extends HTMLAttributes<HTMLElement> {
  as?: "div" | "section" | "article" | "li";
  /** No padding, for a table, a list or a picture that reaches the edges. */
  flush?: boolean;
}

export function Card({
  as: Tag = "div",
  flush = false,
  className,
  ...props
}: CardProps): ReactNode {
  return (
    <Tag
      {...props}
      className={clsx(
        "min-w-0 rounded-card border bg-surface shadow-card",
        flush ? "overflow-hidden" : "p-5 sm:p-6",
        className,
      )}
    />
  );
}

interface CardHeaderProps {
  title: ReactNode;
  icon?: ReactNode;
  actions?: ReactNode;
  className?: string;
}

export function CardHeader({
  title,
  icon,
  actions,
  className = "mb-4",
}: CardHeaderProps): ReactNode {
  return (
    <div className={clsx("flex flex-wrap items-center gap-3", className)}>
      {icon && (
        <span className="grid size-10 shrink-0 place-items-center rounded-xl bg-accent-100 text-accent-700 [&_svg]:size-5">
          {icon}
        </span>
      )}
      <h2 className="min-w-0 flex-1 basis-32 text-lg">{title}</h2>
      {actions}
    </div>
  );
}
