import type { WeekSummary } from "../assignments/week";
import { isEarnedWeek, paidStreak, STREAK_WEEKS } from "../rewards/tokens";

export type PastWeek = Pick<
  WeekSummary,
  "monday" | "points" | "streak" | "firstTries" | "firstTriesRight"
>;

export interface Streak {
  /** The weeks in a row that count toward the next payment, oldest first. */
  weeks: PastWeek[];
  trophy: boolean;
}

/** Takes the last closed weeks that had an assignment, newest first. */
export function streakOf(history: PastWeek[]): Streak {
  const end = history.findIndex((week) => !isEarnedWeek(week) || paidStreak(week));
  return {
    weeks: history.slice(0, end < 0 ? undefined : end).reverse(),
    trophy: history.length >= STREAK_WEEKS && history.every(isEarnedWeek),
  };
}
