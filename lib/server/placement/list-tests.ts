import { ROLES } from "@/lib/domain/access/roles";
import type { TestRecord } from "@/lib/domain/placement/views";
import { requireAccess } from "../access/require-access";
import { requireLearner } from "../access/scope";
import type { Actor, Context } from "../context";
import { findRecords, toRecord, toStoredTest } from "./test-store";

export const TESTS_PER_PAGE = 10;

interface HistoryQuery {
  userId?: string;
  /** From 1. */
  page?: number;
  perPage?: number;
  /** Only the tests that place. */
  diagnosticOnly?: boolean;
}

export interface TestHistory {
  learner: Actor;
  tests: TestRecord[];
  page: number;
  pageCount: number;
}

/** A learner's tests, newest first. */
export async function listTests(ctx: Context, query: HistoryQuery = {}): Promise<TestHistory> {
  const { page = 1, perPage = TESTS_PER_PAGE } = query;
  const learner = await requireLearner(ctx, query.userId);
  if (learner.id === ctx.actor.id) requireAccess(learner, { roles: ROLES, toggle: "myTestRecord" });
  const where = {
    learnerId: learner.id,
    type: query.diagnosticOnly ? ("diagnostic" as const) : undefined,
  };
  const rows = await ctx.db.placementTest.findMany({
    where,
    orderBy: [{ startedAt: "desc" }, { id: "desc" }],
    skip: (page - 1) * perPage,
    take: perPage,
  });
  const tests = rows.map(toStoredTest).map(toRecord);
  const pageCount = Math.ceil((await ctx.db.placementTest.count({ where })) / perPage);
  return { learner, tests, page, pageCount };
}

export function listOpenTests({ db, actor }: Context): Promise<TestRecord[]> {
  return findRecords(db, { learnerId: actor.id, status: { not: "ended" } });
}
