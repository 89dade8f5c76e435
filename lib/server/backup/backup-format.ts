// A backup is gzipped JSON Lines: a header, batches of rows, the waiting jobs, and a closing digest.
import { z } from "zod";

export const BACKUP_FORMAT = "wordgrove-backup";
export const BACKUP_VERSION = 1;

export const headerSchema = z.object({
  format: z.literal(BACKUP_FORMAT),
  version: z.int(),
  createdAt: z.iso.datetime(),
  /** They define the tables that the rows fit. */
  migrations: z.array(z.object({ name: z.string(), checksum: z.string() })),
});

export const entrySchema = z.union([
  /** PostgreSQL's own text for each row, which keeps every value exactly. */
  z.object({ table: z.string(), rows: z.array(z.string()) }),
  z.object({ jobs: z.array(z.record(z.string(), z.unknown())) }),
  /** SHA-256 of every line before this one. */
  z.object({ sha256: z.string() }),
]);

export type BackupHeader = z.infer<typeof headerSchema>;
export type BackupEntry = z.infer<typeof entrySchema>;

/** What is kept of a job that has yet to succeed. */
export const JOB_COLUMNS =
  "id, name, data, retry_limit, retry_delay, retry_backoff, start_after, singleton_key";

/** Rows read and write the same whatever the server's own settings. */
export const PORTABLE_SETTINGS =
  "SET LOCAL DateStyle = ISO; SET LOCAL TimeZone = UTC; SET LOCAL extra_float_digits = 1; SET LOCAL statement_timeout = 0";
