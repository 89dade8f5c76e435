import type { WeekSummary } from "@/lib/domain/assignments/week";
import { type Award, type AwardView, awardViews, isNewStudent } from "@/lib/domain/rewards/awards";
import { requireLearner } from "../access/scope";
import type { Context } from "../context";
import { findWeekSummaries } from "../weeks/week-store";
import { findPastAwards } from "./past-awards";

/** The first year's result stays on show for this many weeks. */
const WEEKS_ON_SHOW = 4;

export function showsAwards(week: WeekSummary): boolean {
  return isNewStudent({ ...week, fullWeeks: week.fullWeeks - WEEKS_ON_SHOW });
}

/** The three periods; none for a learner who is not placed, or is no longer new. */
export async function getAwards(ctx: Context, userId?: string): Promise<AwardView[]> {
  const { db } = ctx;
  const { id, organization } = await requireLearner(ctx, userId);
  const [week] = await findWeekSummaries(db, { learnerId: id, closedAt: null });
  if (!week || !showsAwards(week)) return [];
  const ended = await db.studentAward.findMany({
    where: { learnerId: id },
    omit: { learnerId: true },
  });
  return awardViews(week, ended as Award[], await findPastAwards(db, organization.id, week));
}
