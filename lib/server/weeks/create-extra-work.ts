import { addExtraWork } from "@/lib/domain/assignments/extra-work";
import { nextStep } from "@/lib/domain/assignments/next-task";
import type { WeekView } from "@/lib/domain/assignments/views";
import { isOpen, MAX_POINTS, rowsOf } from "@/lib/domain/assignments/week";
import { requireLearner } from "../access/scope";
import type { Context } from "../context";
import { conflict } from "../errors";
import { changeWeek } from "./change-week";

const REFUSALS = {
  task: "Finish this week's assignment before you ask for extra work.",
  none: "There is no assignment this week, so there is no extra work.",
  finished: `You have reached this week's limit of ${MAX_POINTS} points.`,
};

/** One batch is open at a time: asking again returns the same one. */
export async function createExtraWork(ctx: Context, userId?: string): Promise<WeekView> {
  return changeWeek(ctx, await requireLearner(ctx, userId), (week, learner) => {
    if (rowsOf(week, "extra").some(isOpen)) return week;
    const { kind } = nextStep(week, learner.course);
    if (kind !== "offerExtra") throw conflict(REFUSALS[kind]);
    const longer = addExtraWork(learner, week);
    if (longer === week) throw conflict("There is nothing more to assign this week.");
    return longer;
  });
}
