import clsx from "clsx";
import type { ReactNode } from "react";
import { Drawing } from "./drawing";

/** Two leaves growing from an open book. */
export function LogoMark({ className = "size-10" }: { className?: string }): ReactNode {
  return (
    <svg viewBox="0 0 40 40" aria-hidden className={clsx("shrink-0", className)}>
      <Drawing name="logo" />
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
