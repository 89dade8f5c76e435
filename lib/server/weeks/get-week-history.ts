import type { WeekSummary } from "@/lib/domain/assignments/week";
import { STREAK_WEEKS } from "@/lib/domain/rewards/tokens";
import { requireLearner } from "../access/scope";
import type { Context } from "../context";
import { findWeekSummaries } from "./week-store";

/** The last ten closed weeks that had an assignment, newest first. */
export async function getWeekHistory(
  ctx: Context,
  userId?: string,
  until?: string,
): Promise<WeekSummary[]> {
  const { id } = await requireLearner(ctx, userId);
  return findWeekSummaries(
    ctx.db,
    { learnerId: id, kind: "assigned", closedAt: { not: null }, monday: { lte: until } },
    STREAK_WEEKS,
  );
}
