import { createHash } from "node:crypto";
import { createWriteStream } from "node:fs";
import { mkdir, rename, rm } from "node:fs/promises";
import path from "node:path";
import { pipeline } from "node:stream/promises";
import { createGzip } from "node:zlib";
import type pg from "pg";
import { appliedMigrations } from "../database/migrate";
import { inRawTransaction, listTables, type Query, tableExists } from "../database/raw-sql";
import {
  BACKUP_FORMAT,
  BACKUP_VERSION,
  type BackupEntry,
  type BackupHeader,
  JOB_COLUMNS,
  PORTABLE_SETTINGS,
} from "./backup-format";

const BATCH_ROWS = 500;
const SNAPSHOT = `BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY; ${PORTABLE_SETTINGS}`;

/** Writes one consistent moment of the database, and returns how many rows it holds. */
export async function writeBackup(pool: pg.Pool, file: string, now: Date): Promise<number> {
  // Renamed into place, so that a file with the backup's name is always whole.
  const draft = `${file}.partial`;
  await mkdir(path.dirname(file), { recursive: true, mode: 0o700 });
  let rowCount = 0;
  async function* lines(query: Query): AsyncGenerator<string> {
    const digest = createHash("sha256");
    for await (const entry of entries(query, now)) {
      if ("rows" in entry) rowCount += entry.rows.length;
      const line = JSON.stringify(entry);
      digest.update(line);
      yield `${line}\n`;
    }
    yield `${JSON.stringify({ sha256: digest.digest("hex") })}\n`;
  }
  try {
    await inRawTransaction(pool, SNAPSHOT, (query) =>
      pipeline(lines(query), createGzip(), createWriteStream(draft, { mode: 0o600, flush: true })),
    );
    await rename(draft, file);
  } finally {
    await rm(draft, { force: true });
  }
  return rowCount;
}

async function* entries(query: Query, now: Date): AsyncGenerator<BackupHeader | BackupEntry> {
  const migrations = await appliedMigrations(query);
  yield {
    format: BACKUP_FORMAT,
    version: BACKUP_VERSION,
    createdAt: now.toISOString(),
    migrations,
  };
  for (const table of await listTables(query)) {
    await query(
      `DECLARE backup NO SCROLL CURSOR FOR SELECT (whole_row.*)::text AS text FROM ${table} whole_row`,
    );
    for (;;) {
      const rows = await query<{ text: string }>(`FETCH ${BATCH_ROWS} FROM backup`);
      if (rows.length === 0) break;
      yield { table, rows: rows.map(({ text }) => text) };
    }
    await query("CLOSE backup");
  }
  if (await tableExists(query, "pgboss.job")) {
    yield { jobs: await query(`SELECT ${JOB_COLUMNS} FROM pgboss.job WHERE state < 'completed'`) };
  }
}
