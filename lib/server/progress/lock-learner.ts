import type { Db, SystemContext } from "../context";
import { Prisma } from "../database/generated/client";
import { writeTogether } from "../database/json-rows";
import { inTransaction } from "../database/transaction";

const DIVISION_BY_ZERO = "22012";

function nextRevision(learnerId: string): Prisma.Sql {
  return Prisma.sql`UPDATE "User" SET "revision" = "revision" + 1 WHERE "id" = ${learnerId}`;
}

/** Runs `work` in a transaction that holds the learner's lock, as every change to progress must. */
export function withLearnerLock<C extends SystemContext, T>(
  ctx: C,
  learnerId: string,
  work: (ctx: C) => Promise<T>,
): Promise<T> {
  return inTransaction(ctx, async (tx) => {
    await tx.db.$executeRaw(nextRevision(learnerId));
    return work(tx);
  });
}

/**
 * The same lock in one round trip: writes everything, or throws if anyone has taken the lock since
 * `revision` was read. Plain SQL cannot raise an error, so it divides by the rows that it locked.
 */
export function writeUnlessChanged(
  db: Db,
  learnerId: string,
  revision: number,
  writes: Prisma.Sql[],
): Promise<void> {
  const lock = Prisma.sql`${nextRevision(learnerId)} AND "revision" = ${revision} RETURNING 1`;
  return writeTogether(db, [lock, ...writes], Prisma.sql`SELECT 1 / count(*) FROM w0`);
}

/** For work that ends in `writeUnlessChanged`. If it loses a race, it runs again holding the lock. */
export async function lockingIfRaced<C extends SystemContext, T>(
  ctx: C,
  learnerId: string,
  work: (ctx: C) => Promise<T>,
): Promise<T> {
  try {
    return await work(ctx);
  } catch (error) {
    if (!(error instanceof Error && error.message.includes(DIVISION_BY_ZERO))) throw error;
    return withLearnerLock(ctx, learnerId, work);
  }
}
