import type { Subject } from "../course/subjects";
import type { ProblemResponse } from "../problems/prompt";
import type { FirstTry, Level } from "./levels";

export const SESSION_KINDS = ["learning", "proficiency", "afficiency"] as const;
export type SessionKind = (typeof SESSION_KINDS)[number];

/** How addresses and calls spell each kind. */
export const PHASES = {
  learning: "LEARNING_SESSION",
  proficiency: "PROFICIENCY_SESSION",
  afficiency: "AFFICIENCY_SESSION",
} as const satisfies Record<SessionKind, string>;

export const ASSIGNED_PATH = 1;
export const EXTRA_WORK_PATH = 2;

export interface ScoredTry extends FirstTry {
  seconds: number;
  from: Level;
  to: Level;
}

/** One problem's place in a session, and how far the learner has got with it. */
export interface Slot {
  problemId: string;
  problemHash: string;
  skillId: string;
  seed: number;
  assisted: boolean;
  /** The skill's level when the session was planned. */
  level: number;
  /** Null where no timer shows. */
  limitSeconds: number | null;
  /** When the browser first said that it was showing, in epoch milliseconds. */
  shownAt: number | null;
  hints: number;
  tries: number;
  lastResponse: ProblemResponse | null;
  firstTry: ScoredTry | null;
  status: "open" | "right" | "revealed";
  closedAt: number | null;
}

/** The demo, an assisted exercise by its slot, or the exercises. */
export type LessonStage = "demo" | number | "exercises";

export interface Lesson {
  /** How many of the last `streak + 1` answers must be right. */
  streak: number;
  stage: LessonStage;
  demoStep: number;
  demoDone: boolean;
}

export interface Session {
  id: string;
  kind: SessionKind;
  subject: Subject;
  grade: number;
  skillId: string | null;
  path: number | null;
  slots: Slot[];
  lesson: Lesson | null;
  ending: "passed" | "stuck" | "finished" | null;
  startScore: number;
  endScore: number | null;
  activeSeconds: number;
  /** The week's points that it earned. */
  points: number;
  /** Whether it was work marked for the learning center. */
  atCenter: boolean;
  tabHidden: boolean;
  startedAt: Date;
  lastActionAt: Date;
}

export const WRONG_TRIES_BEFORE_SOLUTION = 2;

/** The exercise that the learner is on, or null once the session has ended. */
export function currentSlot(session: Session): number | null {
  const index = session.slots.findIndex((slot) => !slot.assisted && slot.status === "open");
  return session.ending === null && index !== -1 ? index : null;
}

export function isFirstTimeCorrect({ right, hinted }: FirstTry): boolean {
  return right && !hinted;
}

/** Whether each exercise answered so far was first-time correct. */
export function marksOf(session: Session): boolean[] {
  return session.slots.flatMap((slot) =>
    !slot.assisted && slot.firstTry ? [isFirstTimeCorrect(slot.firstTry)] : [],
  );
}
