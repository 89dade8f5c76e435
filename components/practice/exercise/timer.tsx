import clsx from "clsx";
import type { ReactNode } from "react";
import { useElapsed } from "@/lib/client/use-elapsed";

const NEAR_DONE_SECONDS = 10;

interface TimerProps {
  limitSeconds: number;
  elapsedSeconds: number;
  running: boolean;
}

function clockFace(seconds: number): string {
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

/** Counts down, then counts the overtime. */
export function Timer({ limitSeconds, elapsedSeconds, running }: TimerProps): ReactNode {
  const left = limitSeconds - useElapsed(elapsedSeconds, running);
  const over = left <= 0;
  // A 15-second problem should not spend most of its time looking urgent.
  const nearDone = left <= Math.min(NEAR_DONE_SECONDS, limitSeconds / 3);
  return (
    <div
      className={clsx(
        "flex items-center gap-3 rounded-2xl border-2 bg-surface px-3 py-1.5 transition lg:p-4",
        over && "border-danger-500 shadow-[0_0_12px_var(--color-danger-300)]",
      )}
    >
      <svg
        viewBox="0 0 40 40"
        aria-hidden
        fill="none"
        strokeWidth="6"
        className="size-8 -rotate-90 lg:size-14"
      >
        <circle
          cx="20"
          cy="20"
          r="16"
          className={over ? "stroke-danger-200" : "stroke-neutral-200"}
        />
        <circle
          cx="20"
          cy="20"
          r="16"
          pathLength={limitSeconds}
          strokeDasharray={`${Math.max(0, left)} ${limitSeconds}`}
          className={nearDone ? "stroke-sun-500" : "stroke-accent-500"}
        />
      </svg>
      <div role="timer">
        <p className="text-xs text-muted">{over ? "Overtime" : "Time left"}</p>
        <p
          className={clsx(
            "leading-tight font-semibold tabular-nums lg:text-2xl",
            over && "text-danger-700",
          )}
        >
          {over ? `+${clockFace(Math.floor(-left))}` : clockFace(Math.ceil(left))}
        </p>
      </div>
      <p role="status" className="sr-only">
        {running &&
          (over ? "Time is up. You can still answer." : nearDone && "A few seconds left.")}
      </p>
    </div>
  );
}
