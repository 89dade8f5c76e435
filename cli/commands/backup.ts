import { existsSync } from "node:fs";
import path from "node:path";
import { Command } from "commander";
import { backupFile } from "@/lib/server/backup/automatic-backups";
import { checkBackup } from "@/lib/server/backup/read-backup";
import { restoreBackup } from "@/lib/server/backup/restore-backup";
import { writeBackup } from "@/lib/server/backup/write-backup";
import { currentTime } from "@/lib/server/clock";
import { connect, type Database } from "@/lib/server/database/client";
import { readMigrations } from "@/lib/server/database/migrate";
import { openDatabase } from "@/lib/server/database/open";
import { SetupError } from "@/lib/server/errors";
import { openQueues } from "@/lib/server/jobs/start-jobs";
import { jobs } from "@/lib/server/jobs/table";
import { settings } from "@/lib/server/settings";

export function backupCommand(): Command {
  return new Command("backup")
    .description("write every row to one file; works while serving")
    .argument("[file]", "where to write it (default: a new file in DATA_DIR/backups)")
    .action(backUp);
}

export function restoreCommand(): Command {
  return new Command("restore")
    .description("load a backup into the configured database; stop every server first")
    .argument("<file>")
    .option("--replace", "replace a database that already has accounts, after backing it up")
    .action(restore);
}

async function backUp(named?: string): Promise<void> {
  const config = settings();
  const now = currentTime();
  const file = named ?? backupFile(config.dataDir, "manual", now);
  if (existsSync(file)) throw new SetupError(`${file} already exists. Choose another name.`);
  if (!config.databaseUrl && !existsSync(path.join(config.dataDir, "database"))) {
    throw new SetupError(
      `There is no database in ${config.dataDir}. Check DATA_DIR or DATABASE_URL.`,
    );
  }
  // PostgreSQL is not migrated first: a backup taken before an upgrade must be of the old data.
  const database = config.databaseUrl
    ? connect({ url: config.databaseUrl, poolSize: 1 })
    : await openDatabase(config, "command");
  try {
    console.log(`Backed up ${await writeBackup(database.pool, file, now)} rows to ${file}`);
  } catch (error) {
    const { message, code } = error as NodeJS.ErrnoException;
    throw new SetupError(`The backup failed: ${message || code}`);
  } finally {
    await database.close();
  }
}

async function restore(file: string, { replace }: { replace?: boolean }): Promise<void> {
  const config = settings();
  const migrations = readMigrations();
  const backup = await checkBackup(file, migrations);
  const database = await openDatabase(config, "server");
  try {
    if (config.databaseUrl) await requireNoServers(database);
    if ((await database.db.user.count()) > 0) {
      if (!replace)
        throw new SetupError("This database already has accounts. Add --replace to replace them.");
      const now = currentTime();
      const safetyCopy = backupFile(config.dataDir, "before-restore", now);
      await writeBackup(database.pool, safetyCopy, now);
      console.log(`What was here is kept in ${safetyCopy}`);
    }
    await (await openQueues(database.pool, jobs)).stop();
    await restoreBackup(database.pool, backup, migrations);
  } finally {
    await database.close();
  }
  const rowCount = [...backup.rowCounts.values()].reduce((sum, count) => sum + count, 0);
  console.log(`Restored ${rowCount} rows, as they were at ${backup.createdAt}`);
}

/** A running server would carry on with the old secrets and its half-finished work. */
async function requireNoServers({ pool }: Database): Promise<void> {
  const { rowCount } = await pool.query(`
    SELECT 1 FROM pg_stat_activity
    WHERE datname = current_database() AND backend_type = 'client backend' AND pid <> pg_backend_pid()`);
  if (rowCount)
    throw new SetupError("Something else is connected to this database. Stop every server first.");
}
