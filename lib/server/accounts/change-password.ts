import type { Context } from "../context";
import { badRequest } from "../errors";
import { countAttempt } from "../sign-in/throttle";
import { verifyPassword } from "./passwords";
import { setPassword } from "./set-password";

export async function changePassword(
  ctx: Context,
  change: { currentPassword: string; newPassword: string; keepSignInId: string },
): Promise<void> {
  const { id: userId, username } = ctx.actor;
  // Or a computer left signed in would be a way to guess passwords without limit.
  await countAttempt(ctx, username);
  const { passwordHash } = await ctx.db.user.findUniqueOrThrow({ where: { id: userId } });
  if (!(await verifyPassword(passwordHash, change.currentPassword))) {
    throw badRequest("Your current password is not right.");
  }
  await setPassword(ctx, {
    userId,
    password: change.newPassword,
    keepSignInId: change.keepSignInId,
  });
}
