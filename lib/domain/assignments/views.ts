// What screens and calls are told about a week.
import type { LocalDay } from "../access/local-day";
import type { Subject } from "../course/subjects";
import type { PracticeTarget } from "../practice/links";
import type { Row, WeekKind, WeekSummary } from "./week";

export interface Task extends PracticeTarget {
  skillId: string | null;
  /** Null for a set. */
  skillName: string | null;
  path: number;
}

/** What the Start button does. `finished` has no extra work to offer; `none` has no assignment. */
export type NextStep =
  { kind: "task"; task: Task } | { kind: "offerExtra" } | { kind: "finished" } | { kind: "none" };

export interface SkillLabel {
  /** The skill or word; for afficiency, the name of the review. */
  title: string;
  seq: number | null;
  chapter: number | null;
  chapterName: string | null;
}

export interface RowView extends Row, SkillLabel {
  /** Null on the lists of self-chosen work. */
  path: number | null;
  /** Where to work on it; null once it is closed. */
  href: string | null;
  /** The red label, only for a learner who attends a learning center. */
  centerLabel: string | null;
}

export interface DroppedSkill extends SkillLabel {
  skillId: string;
  subject: Subject;
  grade: number;
  start: number;
  current: number;
}

export interface WeekView {
  monday: LocalDay;
  firstDay: LocalDay;
  lastDay: LocalDay;
  kind: WeekKind;
  points: Record<Subject | "total", number>;
  assigned: RowView[];
  extra: RowView[];
  credits: RowView[];
  notCredited: RowView[];
  dropped: DroppedSkill[];
  next: NextStep;
  secondsToday: number;
  seconds: number;
  /** Too few first tries are right for tokens. Say so kindly: it can still be mended. */
  guessing: boolean;
  /** What the points will pay when the week closes. */
  pendingTokens: number;
  /** Closed weeks in a row at 100 or more. */
  streak: number;
  subjects: WeekSummary["subjects"];
}
