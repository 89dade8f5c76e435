import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import type { TestProject } from "vitest/node";
import { connect, type Connection } from "@/lib/server/database/client";
import { migrate } from "@/lib/server/database/migrate";
import { startPglite, type Engine } from "@/lib/server/database/pglite";
import { newId } from "@/lib/server/ids";
import { openQueues } from "@/lib/server/jobs/start-jobs";
import { jobs } from "@/lib/server/jobs/table";

declare module "vitest" {
  interface ProvidedContext {
    connection: Connection;
  }
}

/** One migrated database for the run: PGlite in memory, or a new one at TEST_DATABASE_URL. */
export default async function setup(project: TestProject) {
  const serverUrl = process.env.TEST_DATABASE_URL;
  const { connection, stop } = serverUrl ? await createOnServer(serverUrl) : await createInMemory();
  await migrate(connection);

  const database = connect(connection);
  await (await openQueues(database.pool, jobs)).stop();
  await database.close();

  project.provide("connection", connection);
  return stop;
}

async function createInMemory(): Promise<Engine> {
  const folder = mkdtempSync(path.join(tmpdir(), "wordgrove-"));
  const { connection, stop } = await startPglite(folder);
  return { connection, stop: () => stop().finally(() => rmSync(folder, { recursive: true })) };
}

async function createOnServer(serverUrl: string): Promise<Engine> {
  const server = connect({ url: serverUrl, poolSize: 1 });
  const name = `wordgrove_test_${newId()}`;
  await server.pool.query(`CREATE DATABASE ${name}`);
  const url = Object.assign(new URL(serverUrl), { pathname: `/${name}` }).href;
  return {
    connection: { url, poolSize: 8 },
    async stop() {
      await server.pool.query(`DROP DATABASE ${name} WITH (FORCE)`);
      await server.close();
    },
  };
}
