import { database, sharedDatabase } from "@/lib/server/database/client";
import { listTables } from "@/lib/server/database/raw-sql";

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

/** Every row of every table, as text, in a fixed order. */
export async function dumpTables(pool = sharedDatabase().pool): Promise<Record<string, string[]>> {
  const query = async (text) => (await pool.query(text)).rows;
  const dump = {};
  for (const table of await listTables(query)) {
    const rows = await query(`SELECT to_jsonb(whole_row.*)::text AS text FROM ${table} whole_row`);
    dump[table] = rows.map(({ text }) => text).sort();
  }
  return dump;
}
