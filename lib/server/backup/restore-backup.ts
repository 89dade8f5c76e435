import type pg from "pg";
import { applyMigrations, type Migration } from "../database/migrate";
import { inRawTransaction, listTables, type Query } from "../database/raw-sql";
import { SetupError } from "../errors";
import { JOB_COLUMNS, PORTABLE_SETTINGS } from "./backup-format";
import { type CheckedBackup, readBackup } from "./read-backup";

/**
 * Replaces everything in one transaction: builds the tables as they were, loads the rows, then
 * migrates them to today. The job queues must exist.
 */
export function restoreBackup(
  pool: pg.Pool,
  backup: CheckedBackup,
  migrations: Migration[],
): Promise<void> {
  return inRawTransaction(pool, `BEGIN; ${PORTABLE_SETTINGS}`, async (query) => {
    await dropEverything(query);
    await applyMigrations(query, backup.migrations);
    await withoutForeignKeys(query, () => loadRows(query, backup.file));
    await advanceSequences(query);
    await applyMigrations(query, migrations);
  });
}

async function dropEverything(query: Query): Promise<void> {
  const types = await query<{ name: string }>(`
    SELECT quote_ident(typname) AS name FROM pg_type
    WHERE typtype = 'e' AND typnamespace = current_schema()::regnamespace`);
  const tables = [...(await listTables(query)), "_prisma_migrations"];
  await query(`DROP TABLE IF EXISTS ${tables.join(", ")} CASCADE`);
  for (const { name } of types) await query(`DROP TYPE ${name}`);
  await query("DELETE FROM pgboss.job");
}

/** Rows may then arrive in any order. Putting each key back checks it. */
async function withoutForeignKeys(query: Query, load: () => Promise<void>): Promise<void> {
  const keys = await query<{ owner: string; name: string; definition: string }>(`
    SELECT conrelid::regclass::text AS owner, quote_ident(conname) AS name,
           pg_get_constraintdef(oid) AS definition
    FROM pg_constraint WHERE contype = 'f' AND connamespace = current_schema()::regnamespace`);
  for (const { owner, name } of keys) await query(`ALTER TABLE ${owner} DROP CONSTRAINT ${name}`);
  await load();
  for (const { owner, name, definition } of keys) {
    await query(`ALTER TABLE ${owner} ADD CONSTRAINT ${name} ${definition}`);
  }
}

async function loadRows(query: Query, file: string): Promise<void> {
  const tables = await listTables(query);
  for await (const entry of readBackup(file)) {
    if ("jobs" in entry) {
      await query(
        `INSERT INTO pgboss.job (${JOB_COLUMNS})
         SELECT ${JOB_COLUMNS} FROM json_populate_recordset(NULL::pgboss.job, $1)
         WHERE name IN (SELECT name FROM pgboss.queue)`,
        [JSON.stringify(entry.jobs)],
      );
    } else if ("rows" in entry) {
      const table = tables.find((name) => name === entry.table);
      if (!table)
        throw new SetupError(`The backup has a table that Wordgrove does not: ${entry.table}.`);
      await query(`INSERT INTO ${table} SELECT * FROM unnest($1::text[]::${table}[])`, [
        entry.rows,
      ]);
    }
  }
}

async function advanceSequences(query: Query): Promise<void> {
  const columns = await query<{ owner: string; name: string }>(`
    SELECT quote_ident(table_name) AS owner, column_name AS name FROM information_schema.columns
    WHERE table_schema = current_schema() AND column_default LIKE 'nextval(%'`);
  for (const { owner, name } of columns) {
    await query(`SELECT setval(pg_get_serial_sequence($1, $2), max("${name}")) FROM ${owner}`, [
      owner,
      name,
    ]);
  }
}
