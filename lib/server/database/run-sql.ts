// Statements that every request pays for. Outside a transaction they go straight to the pool,
// because Prisma's way there costs more than the statement does.
import type { Db } from "../context";
import { poolOf, statementName } from "./client";
import { Prisma } from "./generated/client";

async function run<Row>(db: Db, statement: Prisma.Sql): Promise<Row[]> {
  const direct = poolOf(db);
  if (!direct) return db.$queryRaw<Row[]>(statement);
  const { text } = statement;
  const { rows } = await direct.pool.query({
    text,
    name: direct.keepsPlans ? statementName(text) : undefined,
    // Columns hold UTC, and pg would send the machine's local time.
    values: statement.values.map((value) => (value instanceof Date ? value.toISOString() : value)),
  });
  return rows;
}

/** The value of an expression that yields JSON, so that both ways read it alike. */
export async function selectJson<T>(db: Db, expression: Prisma.Sql): Promise<T> {
  const [row] = await run<{ json: T }>(db, Prisma.sql`SELECT ${expression} AS "json"`);
  return row!.json;
}

/** The row of a query that finds one at most. Its timestamps are still text: see `withDates`. */
export function selectRow<Row>(db: Db, query: Prisma.Sql): Promise<Row | null> {
  return selectJson(db, Prisma.sql`(SELECT to_json(r) FROM (${query}) r)`);
}

export async function execute(db: Db, statement: Prisma.Sql): Promise<void> {
  await run(db, statement);
}
