import { database } from "@/lib/server/database/client";

/** Runs before each test file. The tests within a file share a database, and make their own users. */
export async function emptyDatabase(): Promise<void> {
  const db = database();
  const tables = await db.$queryRaw<{ name: string }[]>`
    SELECT quote_ident(tablename) AS name FROM pg_tables
    WHERE schemaname = 'public' AND tablename NOT IN ('_prisma_migrations', 'Secret')`;
  await db.$executeRawUnsafe(`TRUNCATE ${tables.map(({ name }) => name).join(", ")}, pgboss.job`);
  // The process remembers the sign-in secret, so the database must too.
  await db.secret.deleteMany({ where: { name: { not: "sign-in" } } });
}
