import { requireLearners } from "../access/class-scope";
import { type AuditEvent, recordAudit } from "../audit/record-audit";
import type { Actor, Context } from "../context";
import { inTransaction } from "../database/transaction";

/** The time that a transaction over a large class may take. */
export const WHOLE_CLASS = { timeout: 120_000 };

/** The frame of what staff do to learners: all in scope, all or nothing, and logged. */
export function changeLearners<T>(
  ctx: Context,
  learnerIds: string[],
  event: Omit<AuditEvent, "users">,
  change: (tx: Context, learners: Actor[]) => Promise<T>,
): Promise<T> {
  const work = async (tx: Context): Promise<T> => {
    const learners = await requireLearners(tx, learnerIds);
    await recordAudit(tx, { ...event, users: learners });
    return change(tx, learners);
  };
  return inTransaction(ctx, work, WHOLE_CLASS);
}
