import { STAFF_ROLES } from "@/lib/domain/access/roles";
import type { Subject } from "@/lib/domain/course/subjects";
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
  const { id, placed } = await requireLearner(ctx, userId);
  await withLearnerLock(ctx, id, async (tx) => {
    const { db, now } = tx;
    await db.placementTest.updateMany({
      where: { learnerId: id, subject, status: "ended", ...COUNTING },
      data: { retiredAt: now },
    });
    await db.user.updateMany({ where: { id }, data: { placementOpen: placed } });
    await recordAudit(tx, { action: "Sent to placement", users: [{ id }] });
  });
}
