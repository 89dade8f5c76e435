import { type ProblemSource, testableGrades } from "@/lib/domain/placement/choose-problems";
import { subjectStanding } from "@/lib/domain/placement/standing";
import { allSlots, type TestProgress, type TestRun } from "@/lib/domain/placement/test";
import type { Standings, SubjectStanding, TestRecord } from "@/lib/domain/placement/views";
import type { Subject } from "@/lib/domain/course/subjects";
import type { Problem } from "@/lib/domain/problems/problem";
import { learnerScope } from "../access/scope";
import type { Actor, Context, Db, SystemContext } from "../context";
import { currentCourse } from "../course/current-course";
import { problemHash, storeProblemVersions } from "../course/problem-versions";
import type { PlacementTest, Prisma } from "../database/generated/client";
import { notFound } from "../errors";
import { schoolGradeOrDefault } from "../progress/current-grades";
import { settings } from "../settings";

export type StoredTest = TestRecord & TestRun;

export const OLDEST_FIRST = [
  { startedAt: "asc" },
  { id: "asc" },
] satisfies Prisma.PlacementTestOrderByWithRelationInput[];

/** The tests that shape a plan. */
export const COUNTING = { type: "diagnostic", retiredAt: null } as const;

export function toStoredTest(row: PlacementTest): StoredTest {
  return { ...row, progress: row.progress as unknown as TestProgress };
}

/** Without the problems and verdicts, but with how far an open test has got. */
export function toRecord({ progress, ...test }: StoredTest): TestRecord {
  return { ...test, answered: allSlots(progress).filter((slot) => slot.answer).length };
}

export function toJson(progress: TestProgress): Prisma.InputJsonObject {
  return progress as unknown as Prisma.InputJsonObject;
}

export function findRecords(db: Db, where: Prisma.PlacementTestWhereInput): Promise<TestRecord[]> {
  return db.placementTest.findMany({ where, omit: { progress: true }, orderBy: OLDEST_FIRST });
}

/** The actor's own test, or that of a learner in their scope. */
export async function requireVisibleTest({ db, actor }: Context, id: string): Promise<StoredTest> {
  const row = await db.placementTest.findFirst({
    where: { id, OR: [{ learnerId: actor.id }, { learner: learnerScope(actor) }] },
  });
  if (!row) throw notFound("Test");
  return toStoredTest(row);
}

/** A chain's ended tests. A part that was inconclusive gives way to its second try. */
export async function chainParts(db: Db, chainId: string, upTo?: Date): Promise<TestRecord[]> {
  const ended = await findRecords(db, { chainId, status: "ended", startedAt: { lte: upTo } });
  return [...new Map(ended.map((test) => [test.part, test])).values()];
}

export function offeredGrades(subject: Subject): number[] {
  return testableGrades(currentCourse(), subject, settings().maxGrade);
}

export function standingsFrom(
  tests: TestRecord[],
  schoolGrade: number,
  keptSubject: Subject | null = null,
): Standings {
  const standing = (subject: Subject): SubjectStanding =>
    subjectStanding({
      subject,
      tests,
      schoolGrade,
      offered: offeredGrades(subject),
      kept: subject === keptSubject,
    });
  return { la: standing("la"), voc: standing("voc") };
}

export async function loadStandings(db: Db, learner: Actor): Promise<Standings> {
  const tests = await findRecords(db, { learnerId: learner.id, ...COUNTING });
  return standingsFrom(tests, schoolGradeOrDefault(learner), await findKeptSubject(db, learner.id));
}

export async function findKeptSubject(db: Db, id: string): Promise<Subject | null> {
  const user = await db.user.findFirst({
    where: { id, placementOpen: true },
    select: { keptSubject: true },
  });
  return user?.keptSubject ?? null;
}

/** Runs `choose`, and stores the version of every problem that it took. */
export async function withPinnedProblems<T>(
  { db, random }: SystemContext,
  from: Pick<ProblemSource, "grade" | "schoolGrade" | "form">,
  choose: (source: ProblemSource) => T,
): Promise<T> {
  const taken: Problem[] = [];
  const pin = (problem: Problem): string => {
    taken.push(problem);
    return problemHash(problem);
  };
  const chosen = choose({ ...from, course: currentCourse(), random, pin });
  if (taken.length > 0) await storeProblemVersions(db, taken);
  return chosen;
}
