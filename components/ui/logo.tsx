import clsx from "clsx";
import type { ReactNode } from "react";

/** Two leaves growing from an open book. */
export function LogoMark({ className = "size-10" }: { className?: string }): ReactNode {
  return (
    <svg viewBox="0 0 40 40" aria-hidden className={clsx("shrink-0", className)}>
      <rect width="40" height="40" rx="12" className="fill-primary-600" />
      <path
        d="M7 24c5-1.4 9.5-.6 13 2.4 3.5-3 8-3.8 13-2.4v7c-5-1.4-9.5-.6-13 2.4-3.5-3-8-3.8-13-2.4z"
        className="fill-white"
      />
      <path
        d="M19.4 23C13 23 10 19.5 10 13.5c6.4 0 9.4 3.5 9.4 9.5z"
        className="fill-primary-200"
      />
      <path d="M20.6 23c0-9 3.4-15 11.4-15.5C32 16 28.5 22 20.6 23z" className="fill-sun-300" />
    </svg>
  );
}

export function Logo({ className }: { className?: string }): ReactNode {
  return (
    <span className={clsx("inline-flex items-center gap-2.5", className)}>
      <LogoMark />
      <span className="text-[1.375rem] font-semibold tracking-tight text-primary-900">
        Wordgrove
      </span>
    </span>
  );
}
