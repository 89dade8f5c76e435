import type { SystemContext } from "../context";
import { inTransaction } from "../database/transaction";
import { clearFailures } from "../sign-in/throttle";
import { hashPassword } from "./passwords";

/** Ends the user's sign-ins, but for the one to keep, and lets them try the new password at once. */
export async function setPassword(
  ctx: SystemContext,
  change: { userId: string; password: string; keepSignInId?: string },
): Promise<void> {
  const { userId, keepSignInId } = change;
  const passwordHash = await hashPassword(change.password);
  await inTransaction(ctx, async (tx) => {
    const { username } = await tx.db.user.update({ where: { id: userId }, data: { passwordHash } });
    await tx.db.signIn.deleteMany({ where: { userId, id: { not: keepSignInId } } });
    await tx.db.passwordReset.deleteMany({ where: { userId } });
    await clearFailures(tx, username);
  });
}
