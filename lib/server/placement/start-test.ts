import { ROLES } from "@/lib/domain/access/roles";
import { TIME_FACTORS } from "@/lib/domain/access/time-allowance";
import { gradeName } from "@/lib/domain/course/grades";
import { otherSubject, type Subject, SUBJECT_NAMES } from "@/lib/domain/course/subjects";
import { nearestGrade } from "@/lib/domain/placement/chain";
import { planTest } from "@/lib/domain/placement/choose-problems";
import { isConclusive } from "@/lib/domain/placement/standing";
import type { TestShape } from "@/lib/domain/placement/test";
import type { TestRecord } from "@/lib/domain/placement/views";
import { hashText } from "@/lib/domain/random";
import { requireAccess } from "../access/require-access";
import type { Actor, Context, SystemContext } from "../context";
import { badRequest, conflict } from "../errors";
import { newId } from "../ids";
import { schoolGradeOrDefault } from "../progress/current-grades";
import { withLearnerLock } from "../progress/lock-learner";
import { findKeptSubject, offeredGrades } from "./load-standings";
import { withPinnedProblems } from "./pin-problems";
import { reportQuietly } from "./report-test";
import { type Profile, saveProfile } from "./save-profile";
import { OLDEST_FIRST, toJson } from "./test-store";

const NO_PROBLEMS = "We are Sorry! No problems to start the test";

export interface TestRequest extends Profile {
  subject: Subject;
  shape: TestShape;
  /** Left out, the grade that the chain proposes, else the one nearest the school grade. */
  grade?: number;
  fromSetup: boolean;
}

/** Makes a test, whose clock waits for its screen. Asking again gives the same test while it is open. */
export async function startTest(
  ctx: Context,
  request: TestRequest,
): Promise<TestRecord & { learner: Actor }> {
  const toggle = request.fromSetup ? "accountSetup" : "startATest";
  requireAccess(ctx.actor, { roles: ROLES, toggle });
  return withLearnerLock(ctx, ctx.actor.id, async (tx) => {
    if (request.fromSetup && request.subject === (await findKeptSubject(tx.db, ctx.actor.id))) {
      const asked = SUBJECT_NAMES[otherSubject(request.subject)];
      throw conflict(`You have been asked to test only in ${asked}.`);
    }
    const learner = await saveProfile(tx, request);
    const { test, isFirst } = await findOrMakeTest(tx, learner, request);
    if (isFirst && learner.role === "test") await reportQuietly(tx, learner, test);
    return { ...test, learner };
  });
}

/** The caller holds the learner's lock. */
export async function findOrMakeTest(
  tx: SystemContext,
  learner: Actor,
  request: TestRequest,
): Promise<{ test: TestRecord; isFirst: boolean }> {
  const { subject, shape, fromSetup } = request;
  const history = await tx.db.placementTest.findMany({
    where: { learnerId: learner.id },
    omit: { progress: true },
    orderBy: OLDEST_FIRST,
  });
  const alike = history.filter(
    (test) => test.subject === subject && test.type === shape.type && !test.retiredAt,
  );
  const open = alike.find((test) => test.status !== "ended");
  if (open) return { test: requireSameGrade(open, request.grade), isFirst: false };

  const last = alike.findLast(isConclusive);
  const chain = last && last.nextGrade !== null ? last : null;
  const schoolGrade = learner.schoolGrade ?? request.schoolGrade ?? schoolGradeOrDefault(learner);
  const offered = offeredGrades(subject);
  const grade =
    request.grade ?? nearestGrade(offered, chain?.nextGrade ?? request.schoolGrade ?? schoolGrade);
  if (grade === undefined || !offered.includes(grade)) throw badRequest(NO_PROBLEMS);

  // Classmates get different forms, and a retest gets the next.
  const taken = history.filter((test) => test.subject === subject && test.grade === grade);
  const form = hashText(learner.id) + taken.length;
  const timeFactor = TIME_FACTORS[learner.timeAllowance];
  const progress = await withPinnedProblems(tx, { grade, schoolGrade, form }, (source) =>
    planTest(source, { subject, shape, timeFactor }),
  );
  if (progress.sections.length === 0) throw badRequest(NO_PROBLEMS);

  const test = await tx.db.placementTest.create({
    data: {
      ...{ id: newId(), learnerId: learner.id, type: shape.type, subject, grade, schoolGrade },
      ...{ chainId: chain?.chainId ?? newId(), part: (chain?.part ?? 0) + 1, fromSetup },
      ...{ timeFactor, progress: toJson(progress), heardAt: tx.now, startedAt: tx.now },
      status: "ready",
    },
    omit: { progress: true },
  });
  return { test, isFirst: history.length === 0 };
}

function requireSameGrade(open: TestRecord, grade = open.grade): TestRecord {
  if (grade === open.grade) return open;
  const name = `${gradeName(open.grade)} ${SUBJECT_NAMES[open.subject]}`;
  throw conflict(`Your ${name} test is still open. Resume it or finish it first.`);
}
