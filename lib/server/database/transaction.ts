import type { Db, SystemContext } from "../context";
import type { PrismaClient } from "./generated/client";

// The client that Prisma hands to a transaction has no `$connect`.
function isClient(db: Db): db is PrismaClient {
  return typeof (db as Partial<PrismaClient>).$connect === "function";
}

/**
 * Runs `work` in a transaction, or in the one that `ctx` already has. Use only the context that
 * `work` is given: on the embedded database, a query through the outer one waits until it times out.
 */
export function inTransaction<C extends Pick<SystemContext, "db">, T>(
  ctx: C,
  work: (ctx: C) => Promise<T>,
  options?: { timeout: number },
): Promise<T> {
  if (!isClient(ctx.db)) return work(ctx);
  return ctx.db.$transaction((db) => work({ ...ctx, db }), options);
}
