import type { LocalDay } from "../access/local-day";
import { FULL_POINTS, type WeekSummary } from "../assignments/week";
import type { Subject } from "../course/subjects";
import { sumOf } from "../sum-of";
import { concernsOf, type Needs } from "./needs";
import { accuracyOf, minutesOf } from "./words";

export interface ReportLearner {
  id: string;
  name: string;
  firstName: string;
  lastName: string;
  username: string;
  schoolGrade: number | null;
  placed: boolean;
  lastActive: LocalDay | null;
}

export interface WeekRow extends ReportLearner {
  /** Null before the learner was placed. */
  week: WeekSummary | null;
  needs: Needs;
}

export interface WeekReport {
  monday: LocalDay;
  thisMonday: LocalDay;
  /** The week in which the first of the learners joined. */
  firstMonday: LocalDay;
  today: LocalDay;
  /** By name. */
  rows: WeekRow[];
}

function position({ week }: WeekRow, subject: Subject): number | null {
  const standing = week?.subjects[subject];
  return standing ? standing.grade * 1000 + standing.score : null;
}

const SORT_VALUES = {
  name: (_row, index) => index,
  completion: ({ week }) => (week?.kind === "assigned" ? week.points : null),
  minutes: ({ week }) => week?.seconds ?? null,
  accuracy: ({ week }) => week && accuracyOf(week),
  la: (row) => position(row, "la"),
  voc: (row) => position(row, "voc"),
  active: ({ lastActive }) => (lastActive ? Date.parse(lastActive) : 0),
  help: ({ needs }) => -concernsOf(needs).length,
} satisfies Record<string, (row: WeekRow, index: number) => number | null>;

export type SortKey = keyof typeof SORT_VALUES;
export const SORT_KEYS = Object.keys(SORT_VALUES) as SortKey[];

export interface Sort {
  key: SortKey;
  descending: boolean;
}

/** Ties stay in name order, and rows with nothing to show come last either way. */
export function sortRows(rows: WeekRow[], { key, descending }: Sort): WeekRow[] {
  return rows
    .map((row, index) => ({ row, value: SORT_VALUES[key](row, index) }))
    .sort((a, b) => {
      if (a.value === null || b.value === null) {
        return Number(a.value === null) - Number(b.value === null);
      }
      return descending ? b.value - a.value : a.value - b.value;
    })
    .map(({ row }) => row);
}

type Totalled = Pick<WeekSummary, "kind" | "points" | "seconds" | "firstTries" | "firstTriesRight">;

export interface WeekTotals {
  assigned: number;
  finished: number;
  practiced: number;
  /** Each learner counts up to 100, so that one's extra work hides nobody else's gap. */
  completion: number | null;
  minutes: number;
  accuracy: number | null;
}

export function totalsOf(weeks: Totalled[]): WeekTotals {
  const assigned = weeks.filter(({ kind }) => kind === "assigned");
  const sum = (field: Exclude<keyof Totalled, "kind">): number =>
    sumOf(weeks, (week) => week[field]);
  const points = sumOf(assigned, (week) => Math.min(FULL_POINTS, week.points));
  return {
    assigned: assigned.length,
    finished: assigned.filter((week) => week.points >= FULL_POINTS).length,
    practiced: weeks.filter(({ seconds }) => seconds > 0).length,
    completion: assigned.length === 0 ? null : Math.floor(points / assigned.length),
    minutes: minutesOf(sum("seconds")),
    accuracy: accuracyOf({
      firstTries: sum("firstTries"),
      firstTriesRight: sum("firstTriesRight"),
    }),
  };
}
