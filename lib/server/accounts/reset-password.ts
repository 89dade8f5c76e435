import type { SystemContext } from "../context";
import { notFound } from "../errors";
import { randomPassword } from "./passwords";
import { setPassword } from "./set-password";
import { usernameKey } from "./username";

/** For whoever runs the server, so there is no actor to check. Returns the new password. */
export async function resetPassword(ctx: SystemContext, username: string): Promise<string> {
  const user = await ctx.db.user.findUnique({ where: { usernameKey: usernameKey(username) } });
  if (!user) throw notFound(`User "${username}"`);
  const password = randomPassword();
  await setPassword(ctx, { userId: user.id, password });
  return password;
}
