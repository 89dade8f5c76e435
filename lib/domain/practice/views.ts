// What the browser is told about a practice session.
import type { Subject } from "../course/subjects";
import type {
  PartFeedback,
  ProblemResponse,
  Prompt,
  ShownDemoStep,
  Solution,
  WordCard,
} from "../problems/prompt";
import type { Level } from "./levels";
import type { Lesson, SessionKind } from "./session";

export interface LevelChange {
  from: Level;
  to: Level;
}

export interface ProblemState {
  /** Names the problem within its session. */
  slot: number;
  prompt: Prompt;
  /** Null for a word in a set, where the word may be the answer. */
  skill: { id: string; name: string } | null;
  /** The course's id for it, only with the toggle that shows ids. */
  contentId: string | null;
  level: number;
  hintCount: number;
  /** The hints that have been asked for. */
  hints: string[];
  tries: number;
  /** The last response that was marked, and its feedback. */
  response: ProblemResponse | null;
  feedback: PartFeedback[] | null;
  status: "open" | "right" | "revealed";
  canReveal: boolean;
  solution: Solution | null;
  /** It stops at the first try. Null where no timer shows. */
  timer: { limitSeconds: number; elapsedSeconds: number } | null;
  /** Null until an exercise's first try, and for assisted exercises. */
  firstTry: (LevelChange & { correct: boolean; late: boolean }) | null;
}

export interface LessonView extends Lesson {
  skillId: string;
  skillName: string;
  chapter: number;
  level: number;
  /** Empty for a word, which has its card instead. */
  demo: ShownDemoStep[];
  quickSteps: number[];
  video: string | null;
  card: WordCard | null;
  assisted: ProblemState[];
}

export interface SessionView {
  id: string;
  kind: SessionKind;
  subject: Subject;
  grade: number;
  path: number | null;
  startScore: number;
  /** The problems in a set; the most that a lesson can take. */
  length: number;
  /** Whether each exercise so far was first-time correct. */
  marks: boolean[];
  lesson: LessonView | null;
  current: ProblemState;
}

export interface AfficiencySummary {
  highestScore: number;
  score: number;
  goal: number;
  goalLetter: string;
}

export type SessionReport =
  | { kind: "learning"; passed: boolean; nextSkill: { id: string; name: string } | null }
  | {
      kind: "proficiency";
      changes: (LevelChange & { skillId: string; skillName: string })[];
      /** Whether another set can be started. */
      hasMore: boolean;
    }
  | ({ kind: "afficiency" } & AfficiencySummary);

/** The reply to every action on a problem. */
export interface ActionReply {
  /** Why a response was not marked. It cost nothing. */
  unmarkable: { status: "incomplete" | "overAnswered"; message: string } | null;
  problem: ProblemState;
  marks: boolean[];
  /** The next exercise, once this one is closed. */
  next: ProblemState | null;
  /** Once the session has ended. */
  report: SessionReport | null;
}

export const REPORT_REASONS = [
  "wrongKey",
  "twoAnswers",
  "unclear",
  "typo",
  "media",
  "other",
] as const;
export type ReportReason = (typeof REPORT_REASONS)[number];
