import { existsSync, renameSync, rmSync } from "node:fs";
import type { Connection } from "./client";
import { socketPath } from "./sockets";

export const ENGINE_PORT = 5432;

export interface Engine {
  connection: Connection;
  stop(): Promise<void>;
}

/** Runs PGlite in this process behind a Unix socket. Without a folder, the data stays in memory. */
export async function startPglite(socketFolder: string, folder?: string): Promise<Engine> {
  // Loaded here, so that a school on PostgreSQL never pays for them.
  const { PGlite } = await import("@electric-sql/pglite");
  const { PGLiteSocketServer } = await import("@electric-sql/pglite-socket");

  if (folder && !existsSync(folder)) {
    // Made aside, so that an interrupted first start leaves no half-made database.
    const draft = `${folder}.new`;
    rmSync(draft, { recursive: true, force: true });
    await (await PGlite.create(draft)).close();
    renameSync(draft, folder);
  }
  const db = await PGlite.create(folder);

  const path = socketPath(socketFolder, ENGINE_PORT);
  rmSync(path, { force: true });
  // The pool replaces its connection after an error, before the old one has quite gone.
  const server = new PGLiteSocketServer({ db, path, maxConnections: 10 });
  await server.start();

  return {
    // PGlite has one session: the queries of two connections would be shuffled together.
    connection: { socketFolder, port: ENGINE_PORT, poolSize: 1 },
    async stop() {
      await server.stop();
      await db.close();
    },
  };
}
