import clsx from "clsx";
import { Check, X } from "lucide-react";
import type { ReactNode } from "react";
import type { PartFeedback } from "@/lib/domain/problems/prompt";

export type Mark = "right" | "wrong" | null;

export function markOf(feedback: PartFeedback | undefined, spot: number, used = true): Mark {
  if (feedback?.wrongSpots.includes(spot)) return "wrong";
  return feedback?.right && used ? "right" : null;
}

/** The border and fill of anything that can be chosen or moved. */
export function markLook(mark: Mark, chosen: boolean): string {
  if (mark === "right") return "border-primary-500 bg-primary-50";
  if (mark === "wrong") return "border-danger-500 bg-danger-50";
  return chosen ? "border-accent-600 bg-accent-100" : "border-neutral-300 bg-surface";
}

export const SPEAKING_LOOK = "ring-4 ring-sun-300";

/** A tick or a cross, so that a verdict never rests on color. */
export function MarkBadge({ mark, className }: { mark: Mark; className?: string }): ReactNode {
  if (!mark) return null;
  const Icon = mark === "right" ? Check : X;
  return (
    <span
      role="img"
      aria-label={mark === "right" ? "correct" : "incorrect"}
      className={clsx(
        "inline-grid size-6 shrink-0 animate-pop place-items-center rounded-full text-white",
        mark === "right" ? "bg-primary-600" : "bg-danger-600",
        className,
      )}
    >
      <Icon className="size-4" strokeWidth={3.5} />
    </span>
  );
}

export const CORNER_BADGE = "absolute -top-2.5 -right-2 z-1 scale-90";
