import type { SystemContext } from "../context";
import { decodeToken, readToken } from "./token";

/** Ends the sign-in that the request carries, if it carries one. */
export async function signOut({ db }: SystemContext, headers: Headers): Promise<void> {
  const token = readToken(headers);
  const id = token && (await decodeToken(db, token));
  if (id) await db.signIn.deleteMany({ where: { id } });
}

export async function deleteEndedSignIns({ db, now }: SystemContext): Promise<void> {
  await db.signIn.deleteMany({ where: { expiresAt: { lte: now } } });
}
