import clsx from "clsx";
import type { ReactNode } from "react";

const BARK = "#8a5a36";
const TOP_STAGE = 5;

const STEM = {
  fill: "none",
  strokeWidth: 3,
  strokeLinecap: "round",
  className: "stroke-primary-600",
} as const;

const STAGES: ReactNode[] = [
  <>
    <path
      d="M24 38c0-7 5-11 8-11s8 4 8 11c0 8-4 13-8 15-4-2-8-7-8-15z"
      fill="#d9a066"
      transform="translate(0 2)"
    />
    <path d="M21 38c0-7 5-11 11-11s11 4 11 11q-11 4-22 0z" fill={BARK} />
    <path d="M32 28q0-4 3-6" fill="none" stroke={BARK} strokeWidth="3" strokeLinecap="round" />
  </>,
  <>
    <path d="M32 55V41" {...STEM} />
    <path d="M32 44c-9 0-13-4-13-11 9 0 13 4 13 11z" className="fill-primary-300" />
    <path d="M32 42c0-9 5-14 14-14 0 9-5 14-14 14z" className="fill-primary-400" />
  </>,
  <>
    <path d="M32 55V26" {...STEM} />
    <path
      d="M32 49c-10 0-16-4-17-12 11-1 16 4 17 12zM32 31c0-10 4-16 13-17 1 10-4 16-13 17z"
      className="fill-primary-400"
    />
    <path
      d="M32 45c1-8 7-12 17-11-1 8-7 12-17 11zM32 34c-9 0-13-5-13-13 9 0 13 5 13 13z"
      className="fill-primary-300"
    />
  </>,
  <>
    <path
      d="M32 9c9 5 14 13 14 21s-6 13-14 13-14-5-14-13 5-16 14-21z"
      className="fill-primary-400"
    />
    <path d="M32 9c9 5 14 13 14 21s-6 13-14 13z" className="fill-primary-500" />
    <path d="M32 55V27m0 10-6-5" fill="none" stroke={BARK} strokeWidth="3" strokeLinecap="round" />
  </>,
  <>
    <path
      d="M32 6a14 14 0 0 1 14 13 12 12 0 0 1-4 23H22a12 12 0 0 1-4-23A14 14 0 0 1 32 6z"
      className="fill-primary-500"
    />
    <circle cx="27" cy="18" r="6" className="fill-primary-400" />
    <path
      d="M32 55V29m0 11-7-6m7 2 6-5"
      fill="none"
      stroke={BARK}
      strokeWidth="4"
      strokeLinecap="round"
    />
  </>,
  <>
    <path
      d="M32 2c7 0 13 4 15 10 6 1 10 6 9 12a11 11 0 0 1-6 20H14a11 11 0 0 1-6-20c-1-6 3-11 9-12 2-6 8-10 15-10z"
      className="fill-primary-600"
    />
    <path
      d="M32 2c7 0 13 4 15 10-2 10-12 14-22 12-5 4-12 4-17 0-1-6 3-11 9-12 2-6 8-10 15-10z"
      className="fill-primary-500"
    />
    <path
      d="M32 55V32m0 11-8-7m8 3 7-6"
      fill="none"
      stroke={BARK}
      strokeWidth="5.5"
      strokeLinecap="round"
    />
    <g className="fill-sun-300">
      <circle cx="20" cy="20" r="3.4" />
      <circle cx="35" cy="12" r="3.4" />
      <circle cx="47" cy="23" r="3.4" />
      <circle cx="13" cy="34" r="3.4" />
      <circle cx="50" cy="36" r="3.4" />
    </g>
  </>,
];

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
      {STAGES[stage]}
      <path
        d="M14 60c3-5 10-7 18-7s15 2 18 7z"
        className={stage === 0 ? "fill-neutral-300" : "fill-primary-200"}
      />
    </svg>
  );
}

/** The top level is always the tree in fruit, however many levels lead to it. */
export function growthStage(level: number, topLevel: number): number {
  return level >= topLevel ? TOP_STAGE : Math.min(level, TOP_STAGE - 1);
}
