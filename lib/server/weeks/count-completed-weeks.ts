import { FULL_POINTS } from "@/lib/domain/assignments/week";
import { requireLearner } from "../access/scope";
import type { Context } from "../context";

/** This week counts as soon as it gets there. */
export async function countCompletedWeeks(
  ctx: Context,
  userId?: string,
  minPoints = FULL_POINTS,
): Promise<number> {
  const { id } = await requireLearner(ctx, userId);
  return ctx.db.week.count({
    where: { learnerId: id, kind: "assigned", points: { gte: minPoints } },
  });
}
