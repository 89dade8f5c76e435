import type { LoginReason } from "@/lib/domain/access/login-notices";
import { isStaff } from "@/lib/domain/access/roles";
import { idsWithEmail } from "../accounts/users-with-email";
import type { Actor, SystemContext } from "../context";
import { admit } from "./sign-in";

/** What an OpenID Connect provider says of whoever signed in there. */
export interface Claims {
  email?: unknown;
  email_verified?: unknown;
}

/** Finds the one existing account with a verified address. It never makes an account. */
export async function signInWithProvider(
  ctx: SystemContext,
  { email, email_verified: verified }: Claims,
): Promise<{ refused: LoginReason } | { actor: Actor; token: string }> {
  // Some providers send the flag as text.
  if (typeof email !== "string" || (verified !== true && verified !== "true")) {
    return { refused: "unverified" };
  }
  const users = await ctx.db.user.findMany({
    where: { id: { in: await idsWithEmail(ctx.db, email) } },
    include: { organization: true, freezes: true },
  });
  // A teacher's address on a learner's record must not lock the teacher out.
  const staff = users.filter(({ role }) => isStaff(role));
  const [user, another] = staff.length > 0 ? staff : users;
  if (!user) return { refused: "noAccount" };
  if (another) return { refused: "sharedAddress" };

  const result = await admit(ctx, user);
  return result.lapse ? { refused: "lapsed" } : result;
}
