import { mkdirSync } from "node:fs";
import net from "node:net";
import path from "node:path";
import { backUpBeforeMigrating } from "../backup/automatic-backups";
import { SetupError } from "../errors";
import { connect, type Connection, type Database } from "./client";
import { lockFolder } from "./folder-lock";
import { migrate } from "./migrate";
import { ENGINE_PORT, startPglite, type Engine } from "./pglite";
import { privateSocketFolder, socketPath } from "./sockets";

/** The socket that both locks the folder and lets other commands in. */
const GUEST_PORT = 5433;

/** Opens and migrates the database in `dataDir`. Null when another process has it open. */
export async function ownEmbeddedDatabase(dataDir: string): Promise<Database | null> {
  const socketFolder = prepareFolders(dataDir);
  const lock = await lockFolder(socketPath(socketFolder, GUEST_PORT));
  if (!lock) return null;

  const opening = open(socketFolder, dataDir);
  lock.on("connection", (guest) => {
    guest.on("error", () => guest.destroy());
    opening
      .then(({ database }) => admit(guest, database, socketFolder))
      .catch(() => guest.destroy());
  });

  try {
    const { engine, database } = await opening;
    return {
      ...database,
      async close() {
        await database.close();
        await engine.stop();
        lock.close();
      },
    };
  } catch (error) {
    lock.close();
    throw error;
  }
}

/** The way in while another process has the folder open. That process waits while this is in use. */
export function guestConnection(dataDir: string): Connection {
  return { socketFolder: prepareFolders(dataDir), port: GUEST_PORT, poolSize: 1, idleMs: 5 };
}

async function open(
  socketFolder: string,
  dataDir: string,
): Promise<{ engine: Engine; database: Database }> {
  const engine = await startPglite(socketFolder, path.join(dataDir, "database"));
  try {
    await backUpBeforeMigrating(engine.connection, dataDir);
    await migrate(engine.connection);
  } catch (error) {
    await engine.stop();
    throw error;
  }
  return { engine, database: connect({ ...engine.connection, ownsSession: true }) };
}

/** Holds the owner's only connection while the guest stays, so that their queries never mix. */
async function admit(guest: net.Socket, owner: Database, socketFolder: string): Promise<void> {
  const turn = await owner.pool.connect();
  if (guest.destroyed) return turn.release();
  const engine = net.connect(socketPath(socketFolder, ENGINE_PORT));
  engine.on("error", () => engine.destroy());
  engine.on("close", () => {
    guest.destroy();
    turn.release();
  });
  guest.on("close", () => engine.destroy());
  guest.pipe(engine).pipe(guest);
}

function prepareFolders(dataDir: string): string {
  if (process.platform === "win32") {
    throw new SetupError("The embedded database needs Linux, macOS or WSL. Set DATABASE_URL.");
  }
  try {
    mkdirSync(dataDir, { recursive: true, mode: 0o700 });
    return privateSocketFolder(dataDir);
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    if (!code) throw error;
    throw new SetupError(`Cannot write to the data folder ${dataDir} (${code}). Check DATA_DIR.`);
  }
}
