import { type Subject, SUBJECT_NAMES, SUBJECTS } from "@/lib/domain/course/subjects";
import type { Context } from "../context";
import { changeLearners } from "./change-learners";

export function setWeeklyMinutes(
  ctx: Context,
  ids: string[],
  minutes: Record<Subject, number>,
): Promise<void> {
  const detail = SUBJECTS.map((each) => `${SUBJECT_NAMES[each]}: ${minutes[each]}`).join(", ");
  return changeLearners(ctx, ids, { action: "Set weekly minutes", detail }, async ({ db }) => {
    await db.user.updateMany({ where: { id: { in: ids } }, data: { presetMinutes: minutes } });
    for (const subject of SUBJECTS) {
      await db.enrollment.updateMany({
        where: { learnerId: { in: ids }, subject },
        data: { weeklyMinutes: minutes[subject] },
      });
    }
  });
}
