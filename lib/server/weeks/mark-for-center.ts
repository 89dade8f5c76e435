import { STAFF_ROLES } from "@/lib/domain/access/roles";
import { isPlanned, withRow } from "@/lib/domain/assignments/week";
import type { Subject } from "@/lib/domain/course/subjects";
import { requireAccess } from "../access/require-access";
import { requireLearner } from "../access/scope";
import { recordAudit } from "../audit/record-audit";
import type { Actor, Context } from "../context";
import { inTransaction } from "../database/transaction";
import { conflict, notFound } from "../errors";
import { withLearnerLock } from "../progress/lock-learner";
import { changeWeek } from "./change-week";

/** A mark can always be taken off, but put on only for someone who attends a center. */
async function requireAttendee(ctx: Context, learnerId: string, marking: boolean): Promise<Actor> {
  requireAccess(ctx.actor, { roles: STAFF_ROLES });
  const learner = await requireLearner(ctx, learnerId);
  if (marking && !learner.isPhysicalLcUser) {
    throw conflict(`${learner.firstName} does not attend a learning center.`);
  }
  return learner;
}

export async function markRowForCenter(
  ctx: Context,
  { learnerId, rowId, atCenter }: { learnerId: string; rowId: string; atCenter: boolean },
): Promise<void> {
  const learner = await requireAttendee(ctx, learnerId, atCenter);
  await inTransaction(ctx, async (tx) => {
    await changeWeek(tx, learner, (week) => {
      const row = week.rows.find((each) => each.id === rowId && isPlanned(each));
      if (!row) throw notFound("Assignment row");
      return withRow(week, { ...row, atCenter });
    });
    await recordAudit(tx, {
      action: `${atCenter ? "Marked" : "Unmarked"} work for the center`,
      users: [learner],
    });
  });
}

/** Afficiency above this score is to be done at the center, every week until it is set to null. */
export async function setCenterScore(
  ctx: Context,
  { learnerId, subject, score }: { learnerId: string; subject: Subject; score: number | null },
): Promise<void> {
  const learner = await requireAttendee(ctx, learnerId, score !== null);
  await withLearnerLock(ctx, learnerId, async (tx) => {
    const { count } = await tx.db.enrollment.updateMany({
      where: { learnerId, subject },
      data: { centerAbove: score },
    });
    if (count === 0) throw conflict(`${learner.firstName} is not placed in this subject yet.`);
    await recordAudit(tx, {
      action: "Set the score for center work",
      detail: `${score ?? "None"}`,
      users: [learner],
    });
  });
}
