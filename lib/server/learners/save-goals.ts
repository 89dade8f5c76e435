import { localDay } from "@/lib/domain/access/local-day";
import type { GoalFields } from "@/lib/domain/classes/views";
import { longDay } from "@/lib/domain/home/words";
import { learnerScope } from "../access/scope";
import type { Context } from "../context";
import { badRequest, notFound } from "../errors";
import { newId } from "../ids";
import { changeLearners } from "./change-learners";

/** A learner has one goal for a day, so setting it again replaces it. */
export function setGoal(ctx: Context, ids: string[], goal: GoalFields): Promise<void> {
  // The reward stays out of the log: it is free text, and may name the child.
  const event = { action: "Set a goal and reward", detail: `By ${longDay(goal.day)}` };
  return changeLearners(ctx, ids, event, async ({ db, now }, learners) => {
    if (goal.laScore === null && goal.vocScore === null) {
      throw badRequest("Give a score to reach in at least one subject.");
    }
    if (learners.some(({ organization }) => goal.day < localDay(now, organization.timeZone))) {
      throw badRequest("That date has passed. Choose today or a later day.");
    }
    await db.goal.deleteMany({ where: { learnerId: { in: ids }, day: goal.day } });
    await db.goal.createMany({
      data: learners.map(({ id }) => ({ ...goal, id: newId(), learnerId: id, createdAt: now })),
    });
  });
}

export async function removeGoal(ctx: Context, id: string): Promise<void> {
  const goal = await ctx.db.goal.findFirst({ where: { id, learner: learnerScope(ctx.actor) } });
  if (!goal) throw notFound("Goal");
  const event = { action: "Removed a goal and reward", detail: `By ${longDay(goal.day)}` };
  await changeLearners(ctx, [goal.learnerId], event, ({ db }) =>
    db.goal.deleteMany({ where: { id } }),
  );
}
