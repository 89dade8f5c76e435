import type { Problem } from "../problems/problem";
import type { Session } from "./session";

const LONGEST_GAP_SECONDS = 120;
const LONGEST_READING_GAP_SECONDS = 300;

export function hasPassage(problem: Problem): boolean {
  return problem.items.some((item) => item.kind === "scrolltext" || item.kind === "flipbook");
}

/** The time since the last action that counts as work: capped, and none while the tab was hidden. */
export function secondsWorked(session: Session, now: Date, reading: boolean): number {
  if (session.tabHidden) return 0;
  const gap = Math.max(0, (now.getTime() - session.lastActionAt.getTime()) / 1000);
  return Math.min(gap, reading ? LONGEST_READING_GAP_SECONDS : LONGEST_GAP_SECONDS);
}
