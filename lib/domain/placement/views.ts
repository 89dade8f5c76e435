// What pages and calls are given. Nothing here holds a key.
import type { Actor } from "../access/actor";
import type { LocalDay } from "../access/local-day";
import type { Subject } from "../course/subjects";
import type { Delivery } from "../mail/delivery";
import type { Enrollment } from "../practice/study-plan";
import type { Prompt } from "../problems/prompt";
import type { PlacementPlan } from "./placement-plan";
import type { TestScore } from "./score-test";
import type { SectionKind, TestStatus, TestType, Topic } from "./test";

export interface TestRecord extends TestScore {
  id: string;
  learnerId: string;
  chainId: string;
  part: number;
  type: TestType;
  subject: Subject;
  grade: number;
  schoolGrade: number;
  fromSetup: boolean;
  timeFactor: number | null;
  status: TestStatus;
  nextGrade: number | null;
  startedAt: Date;
  endedAt: Date | null;
}

export type ConclusiveRecord = TestRecord & { region: number };

export interface AnswerDetail {
  topic: Topic;
  skill: string;
  question: string;
  /** Null is "I don't know". */
  given: string | null;
  right: boolean;
  /** For staff only, since a learner may meet the problem again in a retest. */
  key: string | null;
  seconds: number;
}

/** The test screen. */
export interface TestView {
  id: string;
  type: TestType;
  subject: Subject;
  grade: number;
  /** The grade whose type size and speech the learner needs. */
  readerGrade: number;
  status: TestStatus;
  section: SectionKind;
  sectionNumber: number;
  limitSeconds: number | null;
  usedSeconds: number;
  /** Whether the clock, and not the last answer, closed the section before this one. */
  ranOutOfTime: boolean;
  problemNumber: number;
  problemCount: number;
  isLastProblem: boolean;
  turn: number;
  /** Only while the clock runs. */
  prompt: Prompt | null;
  /** Where to go on leaving. */
  exitHref: string;
}

export interface SubjectStanding {
  subject: Subject;
  offered: number[];
  /** Each tested grade's latest result, lowest grade first. */
  results: ConclusiveRecord[];
  /** The subject's latest diagnostic test, whatever became of it. */
  latest: TestRecord | null;
  /** The grade to test now; null when the subject is finished, is kept or has no tests. */
  proposedGrade: number | null;
  /** Staff sent the learner back to the tests in the other subject only. */
  kept: boolean;
  plan: PlacementPlan;
}

export type Standings = Record<Subject, SubjectStanding>;

export interface Placement {
  learner: Actor;
  schoolGrade: number;
  standings: Standings;
  /** Where the learner really works, which staff may have set otherwise than the tests say. */
  enrollments: Enrollment[];
}

export interface ChainSummary extends Placement {
  test: TestRecord;
  parts: TestRecord[];
}

export interface InboxRow {
  test: TestRecord;
  name: string;
  username: string;
  isTrial: boolean;
  /** Of the latest mail to each recipient. */
  deliveries: Delivery[];
}

export interface TrialRow {
  id: string;
  name: string;
  username: string;
  schoolGrade: number | null;
  lastDay: LocalDay | null;
  expired: boolean;
  standings: Standings;
}

export function isFinished({ results, proposedGrade, kept }: SubjectStanding): boolean {
  return !kept && results.length > 0 && proposedGrade === null;
}

export function hasTestsLeft(standings: Standings): boolean {
  return Object.values(standings).some(({ proposedGrade }) => proposedGrade !== null);
}

export function openTestOf({ latest }: SubjectStanding): TestRecord | null {
  return latest && latest.status !== "ended" ? latest : null;
}
