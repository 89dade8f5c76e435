import type { SystemContext } from "../context";
import { inTransaction } from "../database/transaction";

/** Runs `work` in a transaction that holds the learner's lock, as every change to progress must. */
export function withLearnerLock<C extends SystemContext, T>(
  ctx: C,
  learnerId: string,
  work: (ctx: C) => Promise<T>,
): Promise<T> {
  return inTransaction(ctx, async (tx) => {
    await tx.db.$queryRaw`SELECT 1 FROM "User" WHERE "id" = ${learnerId} FOR NO KEY UPDATE`;
    return work(tx);
  });
}
