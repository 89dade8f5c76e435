import { FULL_POINTS, type WeekSummary } from "../assignments/week";

const MAX_WEEKLY_TOKENS = 3;
export const GRADE_TOKENS = 10;
export const STREAK_WEEKS = 10;
export const STREAK_TOKENS = 10;
const WINNER_TOKENS = [3, 2, 1];
export const MIN_ACCURACY = 0.4;

/** Fewer first tries than this say nothing about how a learner works. */
export const TRIES_TO_JUDGE = 10;

export type TokenReason =
  "assignment" | "grade" | "streak" | "winner" | "award" | "highAward" | "redemption";

export const TOKEN_REASON_NAMES: Record<TokenReason, string> = {
  assignment: "Weekly assignment",
  grade: "Grade completed",
  streak: `${STREAK_WEEKS} weeks in a row`,
  winner: "Weekly winner",
  award: "New-student achievement",
  highAward: "New-student high achievement",
  redemption: "Redeemed",
};

export interface TokenEntry {
  reason: TokenReason;
  reference: string;
  amount: number;
  createdAt: Date;
}

type Tries = Pick<WeekSummary, "firstTries" | "firstTriesRight">;
type Result = Tries & Pick<WeekSummary, "points">;

function isInaccurate({ firstTries, firstTriesRight }: Tries): boolean {
  return firstTriesRight < firstTries * MIN_ACCURACY;
}

/** For warnings and reports, which should not fire on a first slip. */
export function isGuessing(week: Result): boolean {
  return isInaccurate(week) && (week.firstTries >= TRIES_TO_JUDGE || week.points >= FULL_POINTS);
}

/** Whether a week counts toward tokens, the streak, awards and the top performers. */
export function isEarnedWeek(week: Result): boolean {
  return week.points >= FULL_POINTS && !isInaccurate(week);
}

export function assignmentTokens(week: Result): number {
  if (!isEarnedWeek(week)) return 0;
  return Math.min(MAX_WEEKLY_TOKENS, Math.floor(week.points / FULL_POINTS));
}

/** Whether this closed week was the tenth in a row, after which the count starts again. */
export function paidStreak(week: Pick<WeekSummary, "streak">): boolean {
  return week.streak === STREAK_WEEKS;
}

/** The weeks that count, best first. Of two with equal points, the one that reached 100 first wins. */
export function rankPerformers<W extends Result & Pick<WeekSummary, "completedAt">>(
  weeks: W[],
): W[] {
  return weeks
    .filter(isEarnedWeek)
    .sort((a, b) => b.points - a.points || Number(a.completedAt) - Number(b.completedAt));
}

/** Takes one organisation's weeks of one Monday. */
export function winnerTokens<W extends WeekSummary>(weeks: W[]): [W, TokenEntry][] {
  return rankPerformers(weeks).flatMap((week, place): [W, TokenEntry][] => {
    const amount = WINNER_TOKENS[place];
    if (amount === undefined) return [];
    return [[week, { reason: "winner", reference: week.monday, amount, createdAt: week.endsAt }]];
  });
}

export interface Tokens {
  balance: number;
  gradeTokensThisWeek: number;
  /** The balance without this week's grade tokens. */
  byLastWeek: number;
}
