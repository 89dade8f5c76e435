import clsx from "clsx";
import type { ReactNode } from "react";

interface ProgressBarProps {
  label: string;
  value: number;
  max?: number;
  /** Draws a mark at this value. Say it in text nearby as well. */
  goal?: number;
  className?: string;
}

export function ProgressBar({
  label,
  value,
  max = 100,
  goal,
  className,
}: ProgressBarProps): ReactNode {
  const percent = (amount: number): string =>
    `${max > 0 ? Math.min(100, Math.max(0, (100 * amount) / max)) : 0}%`;
  return (
    <div
      role="progressbar"
      aria-label={label}
      aria-valuenow={Math.min(value, max)}
      aria-valuemin={0}
      aria-valuemax={max}
      className={clsx("relative h-3 rounded-full bg-neutral-200", className)}
    >
      <div
        className="h-full rounded-full bg-accent-500 transition-[width] duration-500 forced-colors:bg-[Highlight]"
        style={{ width: percent(value) }}
      />
      {goal !== undefined && (
        <div
          className="absolute -inset-y-1 w-1 -translate-x-1/2 rounded-full bg-ink"
          style={{ left: percent(goal) }}
        />
      )}
    </div>
  );
}
