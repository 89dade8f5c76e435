import { randomBytes } from "node:crypto";
import type { Db } from "./context";

// A secret never changes, so each process reads it once.
const known = new Map<string, string>();

/** Made on first use. When two processes race, both end up with the winner's. */
export async function getSecret(db: Db, name: string): Promise<string> {
  const cached = known.get(name);
  if (cached) return cached;

  const fresh = randomBytes(32).toString("base64url");
  await db.secret.createMany({ data: { name, value: fresh }, skipDuplicates: true });
  const { value } = await db.secret.findUniqueOrThrow({ where: { name } });
  // One made just now may yet be rolled back with the caller's transaction.
  if (value !== fresh) known.set(name, value);
  return value;
}
