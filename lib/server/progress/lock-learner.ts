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

/** pg gives the database's code as a field, and Prisma within its message. */
function lostRace(error: unknown): boolean {
  if (!(error instanceof Error)) return false;
  return (
    ("code" in error && error.code === DIVISION_BY_ZERO) || error.message.includes(DIVISION_BY_ZERO)
  );
}

/** For work that ends in `writeUnlessChanged`. If it loses a race, it runs again holding the lock. */
export async function lockingIfRaced<C extends SystemContext, T>(
  ctx: C,
  learnerId: string,
  work: (ctx: C, isRetry: boolean) => Promise<T>,
): Promise<T> {
  try {
    return await work(ctx, false);
  } catch (error) {
    if (!lostRace(error)) throw error;
    return withLearnerLock(ctx, learnerId, (tx) => work(tx, true));
  }
}
