import { createHash } from "node:crypto";
import { createReadStream } from "node:fs";
import { createInterface } from "node:readline";
import { pipeline } from "node:stream";
import { createGunzip } from "node:zlib";
import { checkHistory, type Migration } from "../database/migrate";
import { SetupError } from "../errors";
import {
  BACKUP_VERSION,
  type BackupEntry,
  type BackupHeader,
  entrySchema,
  headerSchema,
} from "./backup-format";

/** Ends in an error unless the file turns out whole, so trust nothing from it until it has ended. */
export async function* readBackup(file: string): AsyncGenerator<BackupHeader | BackupEntry> {
  const digest = createHash("sha256");
  let header: BackupHeader | undefined;
  let whole = false;
  const input = pipeline(createReadStream(file), createGunzip(), () => undefined);
  const lines = createInterface({ input });
  try {
    for await (const line of lines) {
      const entry = header ? entrySchema.parse(JSON.parse(line)) : (header = readHeader(line));
      whole = "sha256" in entry && entry.sha256 === digest.copy().digest("hex");
      digest.update(line);
      yield entry;
    }
  } catch (error) {
    if (error instanceof SetupError) throw error;
    const { code, syscall } = error as NodeJS.ErrnoException;
    if (syscall) throw new SetupError(`Cannot read ${file} (${code}).`);
    whole = false;
  } finally {
    // Left open after a bad line, it would meet the damage later, with nobody listening.
    lines.close();
    input.destroy();
  }
  if (!whole)
    throw new SetupError(`${file} is damaged, or is not a Wordgrove backup. Nothing was changed.`);
}

function readHeader(line: string): BackupHeader {
  const header = headerSchema.parse(JSON.parse(line));
  if (header.version > BACKUP_VERSION) {
    throw new SetupError("The backup is newer than this version of Wordgrove. Upgrade Wordgrove.");
  }
  return header;
}

export interface CheckedBackup {
  file: string;
  createdAt: string;
  /** The migrations that the database had when it was backed up. */
  migrations: Migration[];
  rowCounts: Map<string, number>;
}

/** Reads the whole file without touching a database. */
export async function checkBackup(file: string, known: Migration[]): Promise<CheckedBackup> {
  const checked: CheckedBackup = { file, createdAt: "", migrations: [], rowCounts: new Map() };
  let applied: BackupHeader["migrations"] = [];
  for await (const entry of readBackup(file)) {
    if ("format" in entry) [checked.createdAt, applied] = [entry.createdAt, entry.migrations];
    if ("rows" in entry) {
      checked.rowCounts.set(
        entry.table,
        (checked.rowCounts.get(entry.table) ?? 0) + entry.rows.length,
      );
    }
  }
  checkHistory(applied, known, "backup");
  return {
    ...checked,
    migrations: known.filter(({ name }) => applied.some((each) => each.name === name)),
  };
}
