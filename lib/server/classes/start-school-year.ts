import { TOP_GRADE } from "@/lib/domain/course/grades";
import { DAY_MS } from "@/lib/domain/time";
import { learnersOfClass, requireActiveClass } from "../access/class-scope";
import { recordAudit } from "../audit/record-audit";
import type { Context } from "../context";
import { inTransaction } from "../database/transaction";
import { WHOLE_CLASS } from "../learners/change-learners";

/** Nobody moves up twice within this, however many classes and teachers they have. */
const SAME_SUMMER_MS = 180 * DAY_MS;

/**
 * Raises the school grade of the classes and their learners, and returns how many learners moved.
 * The grades that they work in are theirs by placement and progress, and stay.
 */
export function startSchoolYear(ctx: Context, classIds: string[]): Promise<number> {
  const lastYear = new Date(ctx.now.getTime() - SAME_SUMMER_MS);
  const due = {
    schoolGrade: { lt: TOP_GRADE },
    OR: [{ movedUpAt: null }, { movedUpAt: { lt: lastYear } }],
  };
  const data = { schoolGrade: { increment: 1 }, movedUpAt: ctx.now };
  const work = async (tx: Context): Promise<number> => {
    let moved = 0;
    for (const classId of classIds) {
      const { organizationId } = await requireActiveClass(tx, classId);
      const users = await tx.db.user.updateManyAndReturn({
        where: { ...learnersOfClass(tx.actor, classId), ...due },
        data,
        select: { id: true },
      });
      await tx.db.class.updateMany({ where: { id: classId, ...due }, data });
      await recordAudit(tx, { action: "Moved up a grade", users, classId, organizationId });
      moved += users.length;
    }
    return moved;
  };
  return inTransaction(ctx, work, WHOLE_CLASS);
}
