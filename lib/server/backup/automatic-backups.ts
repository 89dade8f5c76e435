// The embedded database never calls fsync, so it keeps backups of itself in DATA_DIR/backups.
import { readdir, rm } from "node:fs/promises";
import path from "node:path";
import type pg from "pg";
import { z } from "zod";
import { currentTime } from "../clock";
import { connect, type Connection, sharedDatabase } from "../database/client";
import { appliedMigrations, readMigrations } from "../database/migrate";
import { inRawTransaction } from "../database/raw-sql";
import { defineJob } from "../jobs/define-job";
import { settings } from "../settings";
import { writeBackup } from "./write-backup";

const DAILY_BACKUPS_KEPT = 7;

type Occasion = "daily" | "manual" | "before-migration" | "before-restore";

export function backupFile(dataDir: string, occasion: Occasion, now: Date): string {
  const moment = now.toISOString().slice(0, 19).replaceAll(":", "");
  return path.join(
    /* turbopackIgnore: true */ dataDir,
    "backups",
    `${occasion}-${moment}Z.jsonl.gz`,
  );
}

/** Does nothing if there is already one from this UTC day. */
export async function backUpDaily(pool: pg.Pool, dataDir: string, now: Date): Promise<void> {
  const file = backupFile(dataDir, "daily", now);
  const folder = path.dirname(file);
  const names = await readdir(/* turbopackIgnore: true */ folder).catch(() => []);
  const earlier = names.filter((name) => /^daily-.*\.gz$/.test(name)).sort();
  if (earlier.some((name) => name.includes(now.toISOString().slice(0, 10)))) return;
  await writeBackup(pool, file, now);
  for (const name of earlier.slice(0, 1 - DAILY_BACKUPS_KEPT)) {
    await rm(path.join(/* turbopackIgnore: true */ folder, name));
  }
}

export const dailyBackupJob = defineJob({
  name: "daily-backup",
  data: z.object({}),
  // Often, because the machine may be off at any one hour.
  schedule: "*/10 * * * *",
  retries: 0,
  async run({ now }) {
    const { databaseUrl, dataDir } = settings();
    if (!databaseUrl) await backUpDaily(sharedDatabase().pool, dataDir, now);
  },
});

export async function backUpBeforeMigrating(
  connection: Connection,
  dataDir: string,
  migrations = readMigrations(),
): Promise<void> {
  const { pool, close } = connect(connection);
  try {
    const applied = await inRawTransaction(pool, "BEGIN", appliedMigrations);
    if (applied.length === 0 || applied.length >= migrations.length) return;
    const now = currentTime();
    await writeBackup(pool, backupFile(dataDir, "before-migration", now), now);
  } finally {
    await close();
  }
}
