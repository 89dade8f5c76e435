// For work on the tables themselves, which Prisma's models cannot express.
import type pg from "pg";

export type Query = <Row = object>(text: string, values?: unknown[]) => Promise<Row[]>;

export async function inRawTransaction<T>(
  pool: pg.Pool,
  begin: string,
  work: (query: Query) => Promise<T>,
): Promise<T> {
  const client = await pool.connect();
  try {
    await client.query(begin);
    const result = await work(async (text, values) => (await client.query(text, values)).rows);
    await client.query("COMMIT");
    return result;
  } catch (error) {
    // The first error is the one worth reporting, even if the connection has gone with it.
    await client.query("ROLLBACK").catch(() => undefined);
    throw error;
  } finally {
    client.release();
  }
}

export async function tableExists(query: Query, name: string): Promise<boolean> {
  return (await query("SELECT 1 WHERE to_regclass($1) IS NOT NULL", [name])).length > 0;
}

/** The application's tables, each quoted for use in SQL. */
export async function listTables(query: Query): Promise<string[]> {
  const rows = await query<{ name: string }>(`
    SELECT quote_ident(tablename) AS name FROM pg_tables
    WHERE schemaname = current_schema() AND tablename <> '_prisma_migrations' ORDER BY tablename`);
  return rows.map(({ name }) => name);
}
