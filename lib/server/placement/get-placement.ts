import type { ChainSummary, Placement } from "@/lib/domain/placement/views";
import { requireLearner } from "../access/scope";
import type { Context } from "../context";
import { schoolGradeOrDefault } from "../progress/current-grades";
import { loadStandings } from "./load-standings";
import { chainParts, requireVisibleTest, toRecord } from "./test-store";

/** A learner's results so far, what to test next, and the plan that follows. */
export async function getPlacement(ctx: Context, userId?: string): Promise<Placement> {
  const learner = await requireLearner(ctx, userId);
  return {
    learner,
    schoolGrade: schoolGradeOrDefault(learner),
    standings: await loadStandings(ctx.db, learner),
    enrollments: await ctx.db.enrollment.findMany({ where: { learnerId: learner.id } }),
  };
}

/** A test with the rest of its chain; with no id, the actor's latest. Null when they have none. */
export async function getChainSummary(ctx: Context, testId?: string): Promise<ChainSummary | null> {
  const id = testId ?? (await latestTestId(ctx));
  if (!id) return null;
  const test = toRecord(await requireVisibleTest(ctx, id));
  return {
    ...(await getPlacement(ctx, test.learnerId)),
    test,
    parts: await chainParts(ctx.db, test.chainId),
  };
}

async function latestTestId({ db, actor }: Context): Promise<string | undefined> {
  const latest = await db.placementTest.findFirst({
    where: { learnerId: actor.id },
    orderBy: { startedAt: "desc" },
    select: { id: true },
  });
  return latest?.id;
}
