import type { LocalDay } from "../access/local-day";
import type { Subject } from "../course/subjects";
import type { SessionKind } from "../practice/session";

export const FULL_POINTS = 100;
export const MAX_POINTS = 400;

/** Only an `assigned` week has an assignment. `inactive`: no subscription, archived, or nothing to assign. */
export type WeekKind = "assigned" | "holiday" | "frozen" | "inactive";

/** The assignment, extra work that was asked for, self-chosen progress, and work that earned nothing. */
export type RowList = "assigned" | "extra" | "credit" | "notCredited";

/** `stuck` closed after twice its minutes; `excused` could no longer be done. Both earn their points. */
export type RowStatus = "open" | "done" | "stuck" | "excused";

export const NO_CREDIT_REASONS = {
  repeat: "You had already earned this",
  skippedGrade: "You skipped this grade",
  completedGrade: "You have completed this grade",
  pastStopGrade: "This grade is still ahead of you",
  pointLimit: `You reached this week's limit of ${MAX_POINTS} points`,
  noAssignment: "There is no assignment this week",
} as const;
export type NoCreditReason = keyof typeof NO_CREDIT_REASONS;

export interface Row {
  /** Unique within its week. */
  id: string;
  list: RowList;
  kind: SessionKind;
  subject: Subject;
  grade: number;
  /** Null for afficiency, which is about a whole grade. */
  skillId: string | null;
  /** Levels, or scores for afficiency. */
  start: number;
  target: number;
  current: number;
  /** At the learner's pace. */
  minutes: number;
  points: number;
  earned: number;
  seconds: number;
  status: RowStatus;
  /** Afficiency only: the sets that earn the points even if the target is missed. */
  sets?: number;
  setsDone?: number;
  /** Its lesson ended without a pass, so other rows go first. */
  deferred?: boolean;
  byTeacher?: boolean;
  atCenter?: boolean;
  reason?: NoCreditReason;
}

/** Where a learner stands in a subject: now, or when the week closed. */
export interface SubjectWeek {
  grade: number;
  score: number;
  highestScore: number;
  points: number;
  /** Actual over standard minutes, as the week was planned. */
  pace: number;
  /** The last 60 first tries, newest last: "1" for right and "0" for wrong. */
  recentMarks: string;
  /** Weeks that have ended with the grade nearly done. */
  readyWeeks: number;
  /** The position at the start of the first full week, from which awards measure. */
  origin: number;
}

/** A week's running totals: all that reports and charts need. */
export interface WeekSummary {
  monday: LocalDay;
  /** Later than Monday in a prorated first week. */
  firstDay: LocalDay;
  endsAt: Date;
  kind: WeekKind;
  /** The completion percentage, up to 400. */
  points: number;
  /** When it reached 100 points. */
  completedAt: Date | null;
  seconds: number;
  /** Monday first. */
  daySeconds: number[];
  firstTries: number;
  firstTriesRight: number;
  stuckSkillIds: string[];
  droppedSkillIds: string[];
  /** Only the subjects in which the learner is placed. */
  subjects: Partial<Record<Subject, SubjectWeek>>;
  /** Weeks in a row at 100 or more. This and the next two include the week itself once it closes. */
  streak: number;
  /** Full weeks with an assignment since the learner began, and how many of them reached 100. */
  fullWeeks: number;
  fullWeeksDone: number;
  closedAt: Date | null;
}

/** A skill's level at the start of the week, at its highest since, and now. */
export type LevelTrail = [start: number, highest: number, now: number];

export interface Week extends WeekSummary {
  rows: Row[];
  /** The skills whose level has moved this week. */
  levels: Record<string, LevelTrail>;
  /** What a minute of extra work is worth. */
  pointsPerMinute: number;
  /** Stands for the settings that it was planned on. When they change, it is planned again. */
  basis: string;
}

export function isOpen(row: Pick<Row, "status">): boolean {
  return row.status === "open";
}

export function rowsOf(week: Week, list: RowList): Row[] {
  return week.rows.filter((row) => row.list === list);
}

export function hasAssignment(week: Week): boolean {
  return week.rows.some((row) => row.list === "assigned");
}

/** What a row is about, whichever list it is on. */
export function topicOf(row: Pick<Row, "skillId" | "subject" | "grade">): string {
  return row.skillId ?? `${row.subject}-${row.grade}`;
}

/** Set for the learner, as opposed to chosen by them. */
export function isPlanned({ list }: Row): boolean {
  return list === "assigned" || list === "extra";
}

export function withRow(week: Week, row: Row): Week {
  const index = week.rows.findIndex(({ id }) => id === row.id);
  return { ...week, rows: index === -1 ? [...week.rows, row] : week.rows.with(index, row) };
}

export function withSubject(week: Week, subject: Subject, changes: Partial<SubjectWeek>): Week {
  const before = week.subjects[subject];
  if (!before) return week;
  return { ...week, subjects: { ...week.subjects, [subject]: { ...before, ...changes } } };
}

export type Draft = Omit<Row, "id" | "list" | "points" | "earned" | "seconds" | "status">;

export function newRow(existing: Row[], draft: Draft, list: RowList, points: number): Row {
  const topic = topicOf(draft);
  let id = topic;
  for (let count = 2; existing.some((row) => row.id === id); count++) id = `${topic}~${count}`;
  return { ...draft, id, list, points, earned: 0, seconds: 0, status: "open" };
}
