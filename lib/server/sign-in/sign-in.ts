import { localDay } from "@/lib/domain/access/local-day";
import { SIGN_IN_LIFETIME_MS } from "@/lib/domain/access/sign-in-limits";
import { findLapse, type Lapse } from "@/lib/domain/access/standing";
import { toActor } from "../access/to-actor";
import { verifyPassword } from "../accounts/passwords";
import { usernameKey } from "../accounts/username";
import type { Actor, SystemContext } from "../context";
import type { Freeze, Organization, User } from "../database/generated/client";
import { inTransaction } from "../database/transaction";
import { badRequest, notSignedIn } from "../errors";
import { newId } from "../ids";
import { clearFailures, countAttempt } from "./throttle";
import { encodeToken } from "./token";

const WRONG = "That username or password is not right.";

export type SignInResult = { lapse: Lapse } | { lapse: null; actor: Actor; token: string };

/** A lapse is told only to someone who gave the right password. */
export async function signIn(
  ctx: SystemContext,
  { username, password }: { username: string; password: string },
): Promise<SignInResult> {
  if (!username.trim() || !password) throw badRequest("Username and Password are required fields");

  await countAttempt(ctx, username);
  const user = await ctx.db.user.findUnique({
    where: { usernameKey: usernameKey(username), archivedAt: null },
    include: { organization: true, freezes: true },
  });
  if (!(await verifyPassword(user?.passwordHash, password)) || !user) throw notSignedIn(WRONG);
  return admit(ctx, user);
}

/** Lets in a user who has proved who they are, unless their account has lapsed. */
export async function admit(
  ctx: SystemContext,
  user: User & { organization: Organization; freezes: Freeze[] },
): Promise<SignInResult> {
  await clearFailures(ctx, user.username);

  const actor = toActor(user);
  const today = localDay(ctx.now, actor.organization.timeZone);
  const lapse = findLapse(actor.subscription, user.freezes, today);
  if (lapse) return { lapse };

  const token = await inTransaction(ctx, async (tx) => {
    // A reset that landed while the old password was being checked must win.
    const { count } = await tx.db.user.updateMany({
      where: { id: user.id, passwordHash: user.passwordHash },
      data: { lastActiveAt: tx.now },
    });
    if (count === 0) throw notSignedIn(WRONG);
    return issueToken(tx, user.id);
  });
  return { lapse: null, actor, token };
}

/** Starts a sign-in for a user who has proved who they are. */
export async function issueToken({ db, now }: SystemContext, userId: string): Promise<string> {
  const expiresAt = new Date(now.getTime() + SIGN_IN_LIFETIME_MS);
  const { id } = await db.signIn.create({
    data: { id: newId(), userId, createdAt: now, lastActiveAt: now, expiresAt },
  });
  return encodeToken(db, id);
}
