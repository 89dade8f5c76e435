// Awards for a new student's first month, quarter and year, counted in full weeks with an assignment.
import { addDays, type LocalDay } from "../access/local-day";
import { sundayOf } from "../assignments/calendar";
import type { WeekSummary } from "../assignments/week";
import { type Subject, SUBJECTS } from "../course/subjects";
import { positionOf, roundPosition } from "./honors";
import type { TokenEntry } from "./tokens";

const AWARD_PERIODS = ["firstMonth", "firstQuarter", "firstYear"] as const;
export type AwardPeriod = (typeof AWARD_PERIODS)[number];

interface AwardRule {
  weeks: number;
  weeksNeeded: number;
  tokens: number;
  /** The advance to beat, in grades, until the organisation has enough new students of its own. */
  gain: number;
}

const AWARD_RULES: Record<AwardPeriod, AwardRule> = {
  firstMonth: { weeks: 4, weeksNeeded: 4, tokens: 5, gain: 0.25 },
  firstQuarter: { weeks: 13, weeksNeeded: 11, tokens: 10, gain: 0.75 },
  firstYear: { weeks: 52, weeksNeeded: 48, tokens: 30, gain: 2.5 },
};

const STUDENTS_TO_COMPARE = 20;
const SHARE_TO_BEAT = 0.75;

export interface Advance {
  start: number;
  end: number;
  /** The position to pass for high achievement. */
  target: number;
}

export interface Award {
  period: AwardPeriod;
  lastDay: LocalDay;
  weeksDone: number;
  achieved: boolean;
  high: boolean;
  subjects: Partial<Record<Subject, Advance>>;
}

/** What the organisation's earlier new students did. */
export type PastAward = Pick<Award, "period" | "subjects">;

export interface AwardView extends Award, Omit<AwardRule, "gain"> {
  /** `lastDay` is a forecast until the period has ended: a break moves it. */
  state: "ended" | "current" | "upcoming";
  /** Whether enough weeks are left. */
  inReach: boolean;
}

function gainToBeat(period: AwardPeriod, subject: Subject, others: PastAward[]): number {
  const gains = others
    .flatMap((award) => (award.period === period && award.subjects[subject]) || [])
    .map(({ start, end }) => end - start)
    .sort((a, b) => a - b);
  const gain = gains[Math.ceil(gains.length * SHARE_TO_BEAT) - 1];
  return gain !== undefined && gains.length >= STUDENTS_TO_COMPARE
    ? gain
    : AWARD_RULES[period].gain;
}

function advances(week: WeekSummary, period: AwardPeriod, others: PastAward[]): Award["subjects"] {
  const result: Award["subjects"] = {};
  for (const subject of SUBJECTS) {
    const standing = week.subjects[subject];
    if (!standing) continue;
    const target = roundPosition(standing.origin + gainToBeat(period, subject, others));
    result[subject] = { start: standing.origin, end: positionOf(standing), target };
  }
  return result;
}

/** The award that a full week decides as it closes, if it is the last of a period. */
export function decideAward(week: WeekSummary, others: PastAward[]): Award | null {
  const period = AWARD_PERIODS.find((each) => AWARD_RULES[each].weeks === week.fullWeeks);
  if (!period) return null;
  const subjects = advances(week, period, others);
  const achieved = week.fullWeeksDone >= AWARD_RULES[period].weeksNeeded;
  const high = achieved && Object.values(subjects).some(({ end, target }) => end > target);
  const lastDay = sundayOf(week.monday);
  return { period, lastDay, weeksDone: week.fullWeeksDone, achieved, high, subjects };
}

export function awardTokens({ period, achieved, high }: Award, createdAt: Date): TokenEntry[] {
  const entry = { reference: period, amount: AWARD_RULES[period].tokens, createdAt };
  if (!achieved) return [];
  const reasons = high ? (["award", "highAward"] as const) : (["award"] as const);
  return reasons.map((reason) => ({ ...entry, reason }));
}

export function countsForAwards(week: WeekSummary): boolean {
  return week.kind === "assigned" && week.firstDay === week.monday;
}

/** All three periods as of the open week. */
export function awardViews(week: WeekSummary, ended: Award[], others: PastAward[]): AwardView[] {
  const current = AWARD_PERIODS.find((period) => week.fullWeeks < AWARD_RULES[period].weeks);
  return AWARD_PERIODS.map((period): AwardView => {
    const { weeks, weeksNeeded, tokens } = AWARD_RULES[period];
    const rule = { weeks, weeksNeeded, tokens };
    const award = ended.find((each) => each.period === period);
    if (award) return { ...award, ...rule, state: "ended", inReach: award.achieved };
    const weeksLeft = weeks - week.fullWeeks;
    return {
      ...rule,
      period,
      state: period === current ? "current" : "upcoming",
      lastDay: addDays(sundayOf(week.monday), 7 * (weeksLeft - Number(countsForAwards(week)))),
      weeksDone: week.fullWeeksDone,
      inReach: week.fullWeeksDone + weeksLeft >= weeksNeeded,
      achieved: false,
      high: false,
      subjects: advances(week, period, others),
    };
  });
}

export function isNewStudent(week: WeekSummary): boolean {
  return week.fullWeeks < AWARD_RULES.firstYear.weeks;
}
