import { PACE_WEEKS } from "@/lib/domain/assignments/pace";
import { needsPlanning } from "@/lib/domain/assignments/plan-week";
import { turnWeeks } from "@/lib/domain/assignments/turn-weeks";
import type { Actor, SystemContext } from "../context";
import { writeTogether } from "../database/json-rows";
import { withLearnerLock } from "../progress/lock-learner";
import { findPastAwards } from "../rewards/past-awards";
import { payWinners } from "../rewards/pay-winners";
import { type LoadedLearner, loadLearner, type SkillScope } from "./load-learner";
import { earningWrites, findLatestWeeks, learnerWrites, weekWrites } from "./week-store";

function isUpToDate({ learner, week }: LoadedLearner, now: Date): boolean {
  if (learner.enrollments.length === 0) return true;
  return week !== null && now < week.endsAt && !needsPlanning(learner, week);
}

/**
 * The learner and the week that `ctx.now` is in, made or replanned first if need be. Most visits
 * cost one read. The week is null for someone who is not placed.
 */
export async function currentWeek(
  ctx: SystemContext,
  actor: Actor,
  scope: SkillScope = "none",
): Promise<LoadedLearner> {
  const loaded = await loadLearner(ctx.db, actor, scope);
  if (isUpToDate(loaded, ctx.now)) return loaded;
  await updateWeeks(ctx, actor);
  return loadLearner(ctx.db, actor, scope);
}

/** Of a job and visits that race, the first to hold the lock does the work and the rest find it done. */
export function updateWeeks(
  ctx: SystemContext,
  actor: Actor,
  { placed = false } = {},
): Promise<void> {
  return withLearnerLock(ctx, actor.id, async ({ db, now }) => {
    const loaded = await loadLearner(db, actor, "plan");
    const { learner, week } = loaded;
    if (learner.enrollments.length === 0 || (!placed && isUpToDate(loaded, now))) return;

    const organizationId = actor.organization.id;
    const isOver = week !== null && week.endsAt <= now;
    const recent = await findLatestWeeks(db, actor.id, PACE_WEEKS);
    const pastAwards = isOver ? await findPastAwards(db, organizationId, week) : [];
    const turn = turnWeeks(learner, recent, now, { pastAwards, placed });
    await writeTogether(db, [
      ...weekWrites(actor.id, [...turn.closed, turn.week]),
      ...learnerWrites(actor.id, learner, turn.learner),
      ...earningWrites(actor.id, turn.earnings),
    ]);
    if (isOver) await payWinners(db, organizationId, week.monday);
  });
}
