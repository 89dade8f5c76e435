import type { Learner } from "@/lib/domain/assignments/learner";
import { showWeek } from "@/lib/domain/assignments/show-week";
import type { WeekView } from "@/lib/domain/assignments/views";
import type { Week } from "@/lib/domain/assignments/week";
import type { Actor, SystemContext } from "../context";
import { writeTogether } from "../database/json-rows";
import { conflict } from "../errors";
import { withLearnerLock } from "../progress/lock-learner";
import { currentWeek } from "./current-week";
import { weekWrites } from "./week-store";

/** Changes a learner's open week under their lock. The caller checks who may. */
export function changeWeek(
  ctx: SystemContext,
  actor: Actor,
  change: (week: Week, learner: Learner) => Week,
): Promise<WeekView> {
  return withLearnerLock(ctx, actor.id, async (tx) => {
    const { learner, week } = await currentWeek(tx, actor, "plan");
    if (!week) throw conflict("There is no assignment until a starting grade is chosen.");
    const changed = change(week, learner);
    await writeTogether(tx.db, weekWrites(actor.id, [changed]));
    return showWeek(learner, changed, { now: tx.now, attendsCenter: actor.isPhysicalLcUser });
  });
}
