import { localDay } from "@/lib/domain/access/local-day";
import { idleDeadline } from "@/lib/domain/access/sign-in-limits";
import { describeLapse, findLapse, type Freeze } from "@/lib/domain/access/standing";
import { toActor, type UserWithOrganization } from "../access/to-actor";
import type { Context, SystemContext } from "../context";
import { Prisma } from "../database/generated/client";
import { withDates } from "../database/json-rows";
import type { Read } from "../database/reads";
import { selectRow } from "../database/run-sql";
import { isRefusal, notSignedIn } from "../errors";
import { decodeToken, readToken } from "./token";

export interface SignedInContext extends Context {
  signIn: { id: string; lastActiveAt: Date; expiresAt: Date };
}

interface Row extends UserWithOrganization {
  lastActiveAt: Date;
  expiresAt: Date;
  freezes: Freeze[] | null;
  read: never;
}

/**
 * Who sent a request; refuses with a 401 if nobody who may be here did. Every page and call pays
 * for this, so it is one statement. Nothing is cached: a freeze or a reset holds from the next request.
 */
export async function authenticate(ctx: SystemContext, headers: Headers): Promise<SignedInContext> {
  const [signedIn] = await authenticateWith(ctx, headers);
  return signedIn;
}

/** The same, with another read in that one statement. */
export async function authenticateWith<T>(
  ctx: SystemContext,
  headers: Headers,
  read?: Read<T>,
): Promise<[SignedInContext, T | undefined]> {
  const token = readToken(headers);
  const id = token && (await decodeToken(ctx.db, token));
  if (!id) throw notSignedIn();

  const row = await selectRow<Row>(
    ctx.db,
    Prisma.sql`
    SELECT s."lastActiveAt", s."expiresAt",
      u.id, u."organizationId", u.role::text, u.username, u."firstName", u."lastName",
      u."schoolGrade", u."testAccountType"::text, u."subscriptionStart", u."subscriptionEnd",
      u."payMethod"::text, u."cancelAtPeriodEnd", u."isPhysicalLcUser", u."learningCenterId",
      u."timeAllowance"::text, u."toggleOverrides", u."placedAt", u."placementOpen",
      to_json(o) AS organization,
      (SELECT json_agg(f) FROM "Freeze" f WHERE f."userId" = u.id) AS freezes,
      ${read?.sql ?? Prisma.sql`NULL`} AS "read"
    FROM "SignIn" s
    JOIN "User" u ON u.id = s."userId"
    JOIN "Organization" o ON o.id = u."organizationId"
    WHERE s.id = ${id} AND u."archivedAt" IS NULL`,
  );
  if (!row) throw notSignedIn();

  const { lastActiveAt, expiresAt } = withDates(row);
  const actor = toActor(row);
  if (expiresAt <= ctx.now) throw notSignedIn("Your sign-in has ended. Please sign in again.");
  const deadline = idleDeadline(actor.role, lastActiveAt);
  if (deadline && deadline <= ctx.now) {
    throw notSignedIn("You were away for a while, so we signed you out.");
  }
  const today = localDay(ctx.now, actor.organization.timeZone);
  const lapse = findLapse(actor.subscription, row.freezes ?? [], today);
  if (lapse) throw notSignedIn(describeLapse(lapse));

  return [{ ...ctx, actor, signIn: { id, lastActiveAt, expiresAt } }, read?.parse(row.read)];
}

/** As `authenticate`, for callers to whom being signed out is no error. */
export async function tryAuthenticate(
  ctx: SystemContext,
  headers: Headers,
): Promise<SignedInContext | null> {
  try {
    return await authenticate(ctx, headers);
  } catch (error) {
    if (isRefusal(error)) return null;
    throw error;
  }
}
