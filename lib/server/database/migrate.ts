import { createHash, randomUUID } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import postgres from "postgres";
import { SetupError } from "../errors";
import { packagePath } from "../package-root";
import type { Connection } from "./client";
import { type Query, tableExists } from "./raw-sql";

export interface Migration {
  name: string;
  sql: string;
}

// Any number will do, so long as every process takes the same one.
const MIGRATION_LOCK = 7_020_001;

// Prisma's own table, so that its tools still understand this database.
const CREATE_HISTORY = `
  CREATE TABLE IF NOT EXISTS _prisma_migrations (
    id VARCHAR(36) PRIMARY KEY,
    checksum VARCHAR(64) NOT NULL,
    finished_at TIMESTAMPTZ,
    migration_name VARCHAR(255) NOT NULL,
    logs TEXT,
    rolled_back_at TIMESTAMPTZ,
    started_at TIMESTAMPTZ NOT NULL DEFAULT now(),
    applied_steps_count INTEGER NOT NULL DEFAULT 0
  )`;

export function readMigrations(): Migration[] {
  const folder = packagePath("prisma", "migrations");
  return readdirSync(folder, { withFileTypes: true })
    .filter((entry) => entry.isDirectory())
    .map((entry) => entry.name)
    .sort()
    .map((name) => ({ name, sql: readFileSync(path.join(folder, name, "migration.sql"), "utf8") }));
}

/** Applies every missing migration, or none, and returns their names. Prisma's engine is not needed. */
export async function migrate(
  connection: Connection,
  migrations: Migration[] = readMigrations(),
): Promise<string[]> {
  const sql = openSql(connection);
  try {
    return await sql.begin(async (tx) => {
      await tx`SELECT pg_advisory_xact_lock(${MIGRATION_LOCK})`;
      return applyMigrations((text, values) => tx.unsafe(text, values as string[]), migrations);
    });
  } finally {
    await sql.end();
  }
}

/** For a caller that has its own transaction open. */
export async function applyMigrations(query: Query, migrations: Migration[]): Promise<string[]> {
  await query(CREATE_HISTORY);
  const applied = await appliedMigrations(query);
  checkHistory(applied, migrations);

  const pending = migrations.filter(({ name }) => !applied.some((row) => row.name === name));
  for (const migration of pending) {
    await query(migration.sql);
    await query(
      `INSERT INTO _prisma_migrations (id, checksum, migration_name, finished_at, applied_steps_count)
       VALUES ($1, $2, $3, now(), 1)`,
      [randomUUID(), checksum(migration), migration.name],
    );
  }
  return pending.map(({ name }) => name);
}

/** None for a database that is still empty. */
export async function appliedMigrations(query: Query): Promise<Applied[]> {
  if (!(await tableExists(query, "_prisma_migrations"))) return [];
  return query<Applied>(`
    SELECT migration_name AS name, checksum FROM _prisma_migrations
    WHERE finished_at IS NOT NULL ORDER BY migration_name`);
}

export interface Applied {
  name: string;
  checksum: string;
}

export function checkHistory(
  applied: readonly Applied[],
  migrations: Migration[],
  what = "database",
): void {
  for (const row of applied) {
    const known = migrations.find(({ name }) => name === row.name);
    if (!known) {
      throw new SetupError(
        `The ${what} is newer than this version of Wordgrove (it has migration ${row.name}). Upgrade Wordgrove.`,
      );
    }
    if (checksum(known) !== row.checksum) {
      throw new SetupError(
        `Migration ${row.name} has changed since this ${what} applied it. Restore that file, or start with an empty database.`,
      );
    }
  }
}

function checksum({ sql }: Migration): string {
  // Git may check the file out with either line ending.
  return createHash("sha256").update(sql.replaceAll("\r\n", "\n")).digest("hex");
}

function openSql(connection: Connection): postgres.Sql {
  // The embedded database has one session for all connections, so prepared names would collide.
  const options = { max: 1, prepare: false, connect_timeout: 10, onnotice: () => undefined };
  if ("url" in connection) return postgres(connection.url, options);
  const { socketFolder: host, port } = connection;
  return postgres({ ...options, host, port, user: "postgres", database: "postgres", ssl: false });
}
