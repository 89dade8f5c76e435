import { hash } from "node:crypto";
import { PrismaPg } from "@prisma/adapter-pg";
import pg from "pg";
import type { Db } from "../context";
import { log } from "../log";
import { PrismaClient } from "./generated/client";

/** Where a database is, and how many connections it can serve at once. */
export type Connection = ({ url: string } | { socketFolder: string; port: number }) & {
  poolSize: number;
  /** How long an unused connection stays open; 0 keeps it. */
  idleMs?: number;
};

export interface Database {
  db: PrismaClient;
  pool: pg.Pool;
  close(): Promise<void>;
}

// Long enough for a class that answers at once to queue for the embedded database's one connection.
const WAIT_MS = 30_000;

// The command, the middleware and the pages are bundled apart but run in one process.
const shared = globalThis as { wordgroveDatabase?: Database };

/**
 * A named statement is planned once for each connection. One with a list of values has too many
 * forms to keep, and the embedded database's connections would share names, so those go unnamed.
 */
function statementNameGenerator({ sql }: { sql: string }): string {
  return /\$\d+,\s*\$\d+/.test(sql) ? "" : hash("sha1", sql);
}

export function connect(connection: Connection): Database {
  const pool = new pg.Pool({
    ...("url" in connection
      ? { connectionString: connection.url }
      : { host: connection.socketFolder, port: connection.port, user: "postgres", ssl: false }),
    max: connection.poolSize,
    idleTimeoutMillis: connection.idleMs ?? 0,
    connectionTimeoutMillis: WAIT_MS,
  });
  // Unheard, these events would end the process. The pool replaces a lost connection by itself.
  pool.on("error", (error) => log().warn({ cause: error.message }, "Lost a database connection"));
  pool.on("connect", (client) => client.on("error", () => undefined));

  const db = new PrismaClient({
    adapter: new PrismaPg(pool, "url" in connection ? { statementNameGenerator } : {}),
    errorFormat: "minimal",
    transactionOptions: { maxWait: WAIT_MS, timeout: WAIT_MS },
  });
  return {
    db,
    pool,
    async close() {
      await db.$disconnect();
      await pool.end();
    },
  };
}

/** Makes this the database that `database()` returns throughout the process. */
export function shareDatabase(opened: Database): void {
  shared.wordgroveDatabase = opened;
}

export function sharedDatabase(): Database {
  if (!shared.wordgroveDatabase) {
    throw new Error("The database is not open. Serve with `npm start` or `npm run dev`.");
  }
  return shared.wordgroveDatabase;
}

export function database(): Db {
  return sharedDatabase().db;
}
