import { hash } from "node:crypto";
import { PrismaPg } from "@prisma/adapter-pg";
import { LRUCache } from "lru-cache";
import pg from "pg";
import type { Db } from "../context";
import { log } from "../log";
import { PrismaClient } from "./generated/client";

/** Where a database is, and how many connections it can serve at once. */
export type Connection = ({ url: string } | { socketFolder: string; port: number }) & {
  poolSize: number;
  /** How long an unused connection stays open; 0 keeps it. */
  idleMs?: number;
  /** Connections to the embedded database share one session, so only its owner may name statements there. */
  ownsSession?: boolean;
};

export interface Database {
  db: PrismaClient;
  pool: pg.Pool;
  /** Whether statements may be named. */
  keepsPlans: boolean;
  close(): Promise<void>;
}

// Long enough for a class that answers at once to queue for the embedded database's one connection.
const WAIT_MS = 30_000;

// The command, the middleware and the pages are bundled apart but run in one process.
const shared = globalThis as { wordgroveDatabase?: Database };

const statementNames = new LRUCache<string, string>({
  max: 500,
  memoMethod: (sql) => (/\$\d+,\s*\$\d+/.test(sql) ? "" : hash("sha1", sql)),
});

/** A named statement is planned once for each connection. One with a list of values has too many forms to keep. */
export function statementName(sql: string): string {
  return statementNames.memo(sql);
}

export function connect(connection: Connection): Database {
  const pool = new pg.Pool({
    ...("url" in connection
      ? { connectionString: connection.url }
      : { host: connection.socketFolder, port: connection.port, user: "postgres", ssl: false }),
    max: connection.poolSize,
    idleTimeoutMillis: connection.idleMs ?? 0,
    connectionTimeoutMillis: WAIT_MS,
    // The session outlives the connection that this one replaces, and still has its names.
    onConnect: connection.ownsSession ? (client) => client.query("DEALLOCATE ALL") : undefined,
  });
  // Unheard, these events would end the process. The pool replaces a lost connection by itself.
  pool.on("error", (error) => log().warn({ cause: error.message }, "Lost a database connection"));
  pool.on("connect", (client) => client.on("error", () => undefined));

  const keepsPlans = "url" in connection || connection.ownsSession === true;
  const db = new PrismaClient({
    adapter: new PrismaPg(pool, {
      statementNameGenerator: keepsPlans ? ({ sql }) => statementName(sql) : undefined,
    }),
    errorFormat: "minimal",
    transactionOptions: { maxWait: WAIT_MS, timeout: WAIT_MS },
  });
  return {
    db,
    pool,
    keepsPlans,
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

/** Null unless `db` is the shared client itself: a transaction has a connection of its own. */
export function poolOf(db: Db): Pick<Database, "pool" | "keepsPlans"> | null {
  return shared.wordgroveDatabase?.db === db ? shared.wordgroveDatabase : null;
}
