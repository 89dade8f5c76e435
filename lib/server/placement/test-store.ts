import { allSlots, type TestProgress, type TestRun } from "@/lib/domain/placement/test";
import type { TestRecord } from "@/lib/domain/placement/views";
import { learnerScope } from "../access/scope";
import type { Context, Db } from "../context";
import type { PlacementTest, Prisma } from "../database/generated/client";
import { notFound } from "../errors";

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
