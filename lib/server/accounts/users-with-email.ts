import type { Db } from "../context";

/** In SQL, because Prisma's case-blind `equals` reads the `_` in an address as a wildcard. */
export async function idsWithEmail(db: Db, email: string): Promise<string[]> {
  const rows = await db.$queryRaw<{ id: string }[]>`
    SELECT id FROM "User" WHERE lower(email) = lower(${email.trim()}) AND "archivedAt" IS NULL`;
  return rows.map(({ id }) => id);
}
