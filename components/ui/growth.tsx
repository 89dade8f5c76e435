import clsx from "clsx";
import type { ReactNode } from "react";
import { Drawing } from "./drawing";

const TOP_STAGE = 5;

interface GrowthProps {
  /** From 0, an acorn, to 5, a tree in fruit. */
  stage: number;
  /** Left out, the picture is decoration. */
  label?: string;
  className?: string;
}

export function Growth({ stage, label, className = "size-12" }: GrowthProps): ReactNode {
  return (
    <svg
      viewBox="0 0 64 64"
      className={clsx("shrink-0", className)}
      {...(label ? { role: "img", "aria-label": label } : { "aria-hidden": true })}
    >
      <Drawing name={`growth-${stage}`} />
    </svg>
  );
}

/** The top level is always the tree in fruit, however many levels lead to it. */
export function growthStage(level: number, topLevel: number): number {
  return level >= topLevel ? TOP_STAGE : Math.min(level, TOP_STAGE - 1);
}
