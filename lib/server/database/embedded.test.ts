import { mkdtempSync, rmSync, statSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { afterAll, beforeAll, expect, test } from "vitest";
import type { Database } from "./client";
import { openDatabase } from "./open";
import { privateSocketFolder } from "./sockets";
import { inTransaction } from "./transaction";

const root = mkdtempSync(path.join(tmpdir(), "wordgrove-"));
// Too long to hold a socket, which is the harder case.
const settings = { dataDir: path.join(root, "long-".repeat(24)), databaseUrl: undefined };
let server: Database;

beforeAll(async () => {
  server = await openDatabase(settings, "server");
});

afterAll(async () => {
  await server.close();
  rmSync(privateSocketFolder(settings.dataDir), { recursive: true });
  rmSync(root, { recursive: true });
});

test("a second server is refused the folder", async () => {
  await expect(openDatabase(settings, "server")).rejects.toThrow("is in use by another Wordgrove");
});

test("only the owner can reach the data or its sockets", () => {
  for (const folder of [settings.dataDir, privateSocketFolder(settings.dataDir)]) {
    expect(statSync(folder).mode & 0o777).toBe(0o700);
  }
});

test("commands and the server never see each other's half-done work", async () => {
  await server.db.secret.create({ data: { name: "count", value: "0" } });
  const commands = [
    await openDatabase(settings, "command"),
    await openDatabase(settings, "command"),
  ];
  const where = { name: "count" };
  await Promise.all(
    [server, ...commands].map(async (database) => {
      for (let turn = 0; turn < 15; turn++) {
        await inTransaction(database, async ({ db }) => {
          const { value } = await db.secret.findUniqueOrThrow({ where });
          await db.secret.update({ where, data: { value: `${Number(value) + 1}` } });
        });
        await database.db.secret.findUniqueOrThrow({ where });
        await new Promise((resolve) => setTimeout(resolve, turn));
      }
    }),
  );
  await Promise.all(commands.map((command) => command.close()));
  expect(await server.db.secret.findUnique({ where })).toMatchObject({ value: "45" });
});

test("the query after a unique violation works", async () => {
  const data = { name: "once", value: "first" };
  await server.db.secret.create({ data });
  await expect(server.db.secret.create({ data })).rejects.toThrow("Unique constraint");
  expect(await server.db.secret.count({ where: data })).toBe(1);
});

test("the rows are still there when it is opened again", async () => {
  const data = { name: "kept", value: "yes" };
  await server.db.secret.create({ data });
  await server.close();
  server = await openDatabase(settings, "server");
  expect(await server.db.secret.count({ where: data })).toBe(1);
});
