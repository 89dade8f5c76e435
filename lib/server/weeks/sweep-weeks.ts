import { toActor } from "../access/to-actor";
import type { SystemContext } from "../context";
import type { Prisma } from "../database/generated/client";
import { log } from "../log";
import { updateWeeks } from "./current-week";

/** Closes the overdue weeks among those named, and opens the next. Checks nobody's scope. */
export async function catchUpWeeks(
  ctx: SystemContext,
  where: Prisma.WeekWhereInput,
): Promise<void> {
  const overdue = await ctx.db.user.findMany({
    where: { weeks: { some: { ...where, closedAt: null, endsAt: { lte: ctx.now } } } },
    include: { organization: true },
  });
  for (const user of overdue) {
    // One learner's fault must not keep the rest of the school in last week.
    await updateWeeks(ctx, toActor(user)).catch((err) =>
      log().error({ err, learnerId: user.id }, "A week could not be closed"),
    );
  }
}

export function closeOverdueWeeks(ctx: SystemContext): Promise<void> {
  return catchUpWeeks(ctx, {});
}
