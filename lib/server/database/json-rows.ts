// Rows as JSON, for the paths where one statement must do the work of several Prisma queries.
import { Prisma } from "./generated/client";
import { execute } from "./run-sql";

type Table = Prisma.ModelName;

/** Turns the timestamps of a row from `to_json` back into dates. Their names all end in "At". */
export function withDates<T extends object>(row: T): T {
  const revived = row as Record<string, unknown>;
  for (const [name, value] of Object.entries(revived)) {
    if (name.endsWith("At") && typeof value === "string") revived[name] = new Date(`${value}Z`);
  }
  return row;
}

const conflictClauses = new Map<Table, Prisma.Sql>();

/** Column names come from the schema, never from the data. */
function replaceOnConflict(table: Table): Prisma.Sql {
  let clause = conflictClauses.get(table);
  if (!clause) {
    const columns = Object.keys(Prisma[`${table}ScalarFieldEnum`]);
    const changes = columns.map((column) => `"${column}" = EXCLUDED."${column}"`);
    clause = Prisma.raw(
      `ON CONFLICT ON CONSTRAINT "${table}_pkey" DO UPDATE SET ${changes.join()}`,
    );
    conflictClauses.set(table, clause);
  }
  return clause;
}

/** An INSERT of whole rows: a field that is left out is stored as null. */
export function insertRows(table: Table, rows: object[]): Prisma.Sql {
  const name = Prisma.raw(`"${table}"`);
  return Prisma.sql`INSERT INTO ${name}
    SELECT * FROM json_populate_recordset(NULL::${name}, ${JSON.stringify(rows)}::json)`;
}

/** The same, replacing any row that has the same primary key. */
export function upsertRows(table: Table, rows: object[]): Prisma.Sql {
  return Prisma.sql`${insertRows(table, rows)} ${replaceOnConflict(table)}`;
}

export function insertNewRows(table: Table, rows: object[]): Prisma.Sql {
  return Prisma.sql`${insertRows(table, rows)} ON CONFLICT DO NOTHING`;
}

/** Sends writes to different rows in one round trip. `first` runs before them, and may read `w0`. */
export async function writeTogether(
  db: Prisma.TransactionClient,
  writes: Prisma.Sql[],
  first = Prisma.sql`SELECT 1`,
): Promise<void> {
  if (writes.length === 0) return;
  const parts = writes.map((write, index) => Prisma.sql`${Prisma.raw(`w${index}`)} AS (${write})`);
  await execute(db, Prisma.sql`WITH ${Prisma.join(parts)} ${first}`);
}
