import { STAFF_ROLES } from "@/lib/domain/access/roles";
import { requireAccess } from "../access/require-access";
import { requireLearner } from "../access/scope";
import { recordAudit } from "../audit/record-audit";
import type { Context } from "../context";
import { conflict } from "../errors";
import { withLearnerLock } from "../progress/lock-learner";
import { reportTest } from "./report-test";
import { requireVisibleTest } from "./test-store";

/** Mails a stored result again, to its recipients as they are now, so a mended address gets it. */
export async function resendResult(ctx: Context, testId: string): Promise<void> {
  requireAccess(ctx.actor, { roles: STAFF_ROLES });
  const test = await requireVisibleTest(ctx, testId);
  if (test.status !== "ended") throw conflict("This test has no result yet.");
  const learner = await requireLearner(ctx, test.learnerId);
  await withLearnerLock(ctx, learner.id, async (tx) => {
    const waiting = { testId, status: "queued", kind: { not: "sales" } } as const;
    if ((await tx.db.mail.count({ where: { ...waiting, attempts: 0 } })) > 0) return;
    // Or the earlier copy would arrive as well, once the mail service recovers.
    await tx.db.mail.updateMany({
      where: waiting,
      data: { status: "unsent", reason: "A newer copy was sent in its place." },
    });
    await reportTest(tx, learner, test, () => undefined);
    await recordAudit(tx, { action: "Sent a test result again", users: [learner] });
  });
}
