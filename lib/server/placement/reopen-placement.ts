import { STAFF_ROLES } from "@/lib/domain/access/roles";
import { otherSubject, type Subject } from "@/lib/domain/course/subjects";
import { requireAccess } from "../access/require-access";
import { requireLearner } from "../access/scope";
import { recordAudit } from "../audit/record-audit";
import type { Context } from "../context";
import { withLearnerLock } from "../progress/lock-learner";
import { COUNTING } from "./test-store";

/**
 * Sends a learner to the placement tests afresh, in one subject or both. Earlier results stay in
 * their history, and they keep their present plan until new results replace it.
 */
export async function reopenPlacement(
  ctx: Context,
  { userId, subject }: { userId: string; subject?: Subject },
): Promise<void> {
  requireAccess(ctx.actor, { roles: STAFF_ROLES });
  const { id } = await requireLearner(ctx, userId);
  await withLearnerLock(ctx, id, async (tx) => {
    const { db, now } = tx;
    await db.placementTest.updateMany({
      where: { learnerId: id, subject, status: "ended", ...COUNTING },
      data: { retiredAt: now },
    });
    const user = await db.user.findUniqueOrThrow({
      where: { id },
      select: { placedAt: true, placementOpen: true, keptSubject: true },
    });
    if (user.placedAt) {
      const other = subject ? otherSubject(subject) : null;
      // A subject that is open already stays so.
      const keptSubject = !user.placementOpen || user.keptSubject === other ? other : null;
      await db.user.updateMany({ where: { id }, data: { placementOpen: true, keptSubject } });
    }
    await recordAudit(tx, { action: "Sent to placement", users: [{ id }] });
  });
}
