import clsx from "clsx";
import type { ReactNode } from "react";

/** The turning ring alone, for a place that announces the wait by other means. */
export function SpinnerIcon({ className = "size-5" }: { className?: string }): ReactNode {
  return (
    <svg
      viewBox="0 0 24 24"
      fill="none"
      stroke="currentColor"
      strokeWidth="3"
      aria-hidden
      className={clsx("shrink-0 animate-spin", className)}
    >
      <circle cx="12" cy="12" r="9" opacity="0.25" />
      <path d="M12 3a9 9 0 0 1 9 9" strokeLinecap="round" />
    </svg>
  );
}

interface SpinnerProps {
  label?: string;
  className?: string;
}

export function Spinner({ label = "Loading…", className }: SpinnerProps): ReactNode {
  return (
    <div
      role="status"
      className={clsx(
        "flex flex-col items-center justify-center gap-3 py-12 text-muted",
        className,
      )}
    >
      <SpinnerIcon className="size-10 text-primary-500" />
      {label}
    </div>
  );
}
