import { localDay, type LocalDay } from "@/lib/domain/access/local-day";
import { type HomePart, sees } from "@/lib/domain/home/visibility";
import { quarterOf } from "@/lib/domain/rewards/honors";
import { requireLearner } from "../access/scope";
import type { Actor, Context } from "../context";
import { type Read, runRead } from "../database/reads";
import { currentWeek } from "../weeks/current-week";
import type { LoadedLearner } from "../weeks/load-learner";

/** What every card starts from. */
export interface Situation extends LoadedLearner {
  user: Actor;
  now: Date;
  today: LocalDay;
  /** Honors are held through this day. */
  quarterEnd: LocalDay;
}

export async function loadSituation(ctx: Context, userId?: string): Promise<Situation> {
  const user = await requireLearner(ctx, userId);
  const { learner, week } = await currentWeek(ctx, user);
  const today = localDay(ctx.now, user.organization.timeZone);
  const quarterEnd = quarterOf(learner.schoolYear, today).lastDay;
  return { user, learner, week, now: ctx.now, today, quarterEnd };
}

/** One card by itself. Null when it is hidden from the user whom it is about. */
export async function getCard<T>(
  ctx: Context,
  part: HomePart,
  read: (situation: Situation) => Read<T>,
  userId?: string,
): Promise<T | null> {
  const situation = await loadSituation(ctx, userId);
  return sees(situation.user, part) ? runRead(ctx.db, read(situation)) : null;
}
