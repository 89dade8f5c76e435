import { SetupError } from "../errors";
import type { Settings } from "../settings";
import { connect, type Database } from "./client";
import { guestConnection, ownEmbeddedDatabase } from "./embedded";
import { migrate } from "./migrate";

const SERVER_POOL_SIZE = 16;
const SERVER_IDLE_MS = 60_000;

/**
 * Opens and migrates the configured database. One server can have the embedded database open;
 * a `command` that finds it taken goes through that server.
 */
export async function openDatabase(
  { databaseUrl, dataDir }: Pick<Settings, "databaseUrl" | "dataDir">,
  user: "server" | "command",
): Promise<Database> {
  if (databaseUrl) return openPostgres(databaseUrl);

  const owned = await ownEmbeddedDatabase(dataDir);
  if (owned) return owned;
  if (user === "command") return connect(guestConnection(dataDir));
  throw new SetupError(
    `The data folder ${dataDir} is in use by another Wordgrove. Stop that one, or set DATA_DIR.`,
  );
}

async function openPostgres(url: string): Promise<Database> {
  const connection = { url, poolSize: SERVER_POOL_SIZE, idleMs: SERVER_IDLE_MS };
  try {
    await migrate(connection);
  } catch (error) {
    if (error instanceof SetupError) throw error;
    const { host, pathname } = new URL(url);
    const { message, code } = error as NodeJS.ErrnoException;
    throw new SetupError(
      `Cannot use the database at ${host}${pathname} (${message || code}). Check DATABASE_URL.`,
    );
  }
  return connect(connection);
}
