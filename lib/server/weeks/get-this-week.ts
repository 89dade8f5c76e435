import { showWeek } from "@/lib/domain/assignments/show-week";
import type { WeekView } from "@/lib/domain/assignments/views";
import { requireLearner } from "../access/scope";
import type { Context } from "../context";
import { currentWeek } from "./current-week";

/** Null for staff and for a learner who is not placed. */
export async function getThisWeek(ctx: Context, userId?: string): Promise<WeekView | null> {
  const actor = await requireLearner(ctx, userId);
  const { learner, week } = await currentWeek(ctx, actor);
  return week && showWeek(learner, week, { now: ctx.now, attendsCenter: actor.isPhysicalLcUser });
}
