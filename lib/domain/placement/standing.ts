import type { Actor } from "../access/actor";
import type { Subject } from "../course/subjects";
import { latestByGrade, nearestGrade } from "./chain";
import { planFromResults } from "./placement-plan";
import type { ConclusiveRecord, SubjectStanding, TestRecord } from "./views";

export const ALREADY_SET_UP =
  "Your account has been set up already. If you want to set up your account again, please contact your account manager.";

export function isConclusive(test: TestRecord): test is ConclusiveRecord {
  return test.region !== null;
}

interface StandingInput {
  subject: Subject;
  /** The diagnostic tests that still count, oldest first. */
  tests: TestRecord[];
  schoolGrade: number;
  offered: number[];
  kept: boolean;
}

export function subjectStanding(input: StandingInput): SubjectStanding {
  const { subject, schoolGrade, offered, kept } = input;
  const tests = input.tests.filter((test) => test.subject === subject);
  const results = tests.filter(isConclusive);
  const last = results.at(-1);
  const wanted = last ? last.nextGrade : schoolGrade;
  return {
    subject,
    offered,
    results: latestByGrade(results),
    latest: tests.at(-1) ?? null,
    kept,
    proposedGrade: kept || wanted === null ? null : (nearestGrade(offered, wanted) ?? null),
    plan: planFromResults({ subject, results, schoolGrade, offered }),
  };
}

/** Whether tests and setup may still decide where the learner starts. */
export function awaitsPlacement({
  placed,
  placementOpen,
}: Pick<Actor, "placed" | "placementOpen">): boolean {
  return !placed || placementOpen;
}

export interface ProfileLocks {
  firstName: boolean;
  lastName: boolean;
  schoolGrade: boolean;
}

/** What a school has entered is not the learner's to change. A trial's details are its own. */
export function profileLocks(learner: Actor): ProfileLocks {
  const enrolled = learner.role !== "test";
  const runsOwnSetup = learner.role === "superStudent" && awaitsPlacement(learner);
  return {
    firstName: enrolled && learner.firstName !== "",
    // A class list may give first names only, and its children should not have to type.
    lastName: enrolled && learner.firstName !== "",
    schoolGrade: enrolled && !runsOwnSetup && learner.schoolGrade !== null,
  };
}
