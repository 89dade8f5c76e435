import { idleDeadline } from "@/lib/domain/access/sign-in-limits";
import { Prisma } from "../database/generated/client";
import { execute } from "../database/run-sql";
import type { SignedInContext } from "./authenticate";

/** A minute is nothing against the idle limit, and spares most requests a write. */
const WRITE_INTERVAL_MS = 60_000;

/** Counts a request as activity. */
export async function noteActivity(ctx: SignedInContext): Promise<void> {
  if (ctx.now.getTime() - ctx.signIn.lastActiveAt.getTime() >= WRITE_INTERVAL_MS) {
    await writeActivity(ctx);
  }
}

/**
 * When the sign-in ends if nothing more happens. An idle tab asks without `active`, and so learns
 * of the work going on in another.
 */
export async function reportActivity(ctx: SignedInContext, active: boolean): Promise<Date | null> {
  if (active) await writeActivity(ctx);
  return idleDeadline(ctx.actor.role, active ? ctx.now : ctx.signIn.lastActiveAt);
}

async function writeActivity({ db, now, actor, signIn }: SignedInContext): Promise<void> {
  // The user's row first, as everywhere else, so that two writers never wait for each other.
  await execute(
    db,
    Prisma.sql`
    WITH active AS (UPDATE "User" SET "lastActiveAt" = ${now} WHERE id = ${actor.id} RETURNING id)
    UPDATE "SignIn" s SET "lastActiveAt" = greatest(s."lastActiveAt", ${now})
    FROM active WHERE s.id = ${signIn.id}`,
  );
}
