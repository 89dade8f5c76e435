import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import net from "node:net";
import { tmpdir } from "node:os";
import path from "node:path";
import { test as base, expect } from "playwright/test";
import { spawnWordgrove, startServer } from "@/tests/support/server";

const test = base.extend<{ DATA_DIR: string; deadPort: number }>({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads dependencies from this pattern.
  DATA_DIR: async ({}, use) => {
    const folder = mkdtempSync(path.join(tmpdir(), "wordgrove-"));
    await use(folder);
    rmSync(folder, { recursive: true });
  },
  // Taken by something that hangs up on every caller.
  // eslint-disable-next-line no-empty-pattern -- As above.
  deadPort: async ({}, use) => {
    const server = net.createServer((socket) => socket.destroy()).listen(0, "127.0.0.1");
    await once(server, "listening");
    await use((server.address() as net.AddressInfo).port);
    server.close();
  },
});

/** What a start that must fail says, apart from its progress lines. */
async function complaint(settings: Record<string, string>): Promise<string[]> {
  const { code, stderr } = await spawnWordgrove(["start"], settings).finished;
  expect(code).toBe(1);
  return stderr.split("\n").filter((line) => line && !line.startsWith("▸"));
}

test("a bad setting, a taken port and a dead database each get one line", async ({
  DATA_DIR,
  deadPort,
}) => {
  expect(await complaint({ DATA_DIR, MAX_GRADE: "13" })).toEqual([
    "Bad setting: MAX_GRADE must be a whole number from 0 to 12.",
  ]);
  expect(await complaint({ DATA_DIR, PORT: `${deadPort}` })).toEqual([
    `Port ${deadPort} is in use. Stop what is using it, or set PORT.`,
  ]);
  const DATABASE_URL = `postgres://me:hunter2@127.0.0.1:${deadPort}/school`;
  const lines = await complaint({ DATA_DIR, DATABASE_URL });
  expect(lines).toEqual([expect.stringContaining(`database at 127.0.0.1:${deadPort}/school`)]);
  expect(lines[0]).not.toContain("hunter2");
});

test("an empty install makes its admin, survives a kill, and stops cleanly", async ({
  DATA_DIR,
  request,
}) => {
  let server = await startServer({ DATA_DIR }, ["--no-demo"]);
  const userauth = (name: string, params: object) =>
    request.post(`${server.url}/english/api/v1.0/userauth`, { data: { function: name, params } });
  try {
    const made = await userauth("createFirstAdmin", {
      token: /firstAdmin\?token=(\S+)/.exec(server.output.stdout)?.[1],
      username: "head",
      password: "forgotten by Monday",
      first_name: "Ada",
      last_name: "Quinn",
      organization_name: "Hill School",
      time_zone: "America/Chicago",
    });
    await expect(made).toBeOK();
    expect(await complaint({ DATA_DIR })).toEqual([
      expect.stringContaining("is in use by another"),
    ]);

    await server.stop("SIGKILL");
    server = await startServer({ DATA_DIR });
    expect(server.output.stdout).not.toMatch(/firstAdmin|Demo sign-ins/);
    await expect(await userauth("userByToken", {})).toBeOK();

    const reset = await spawnWordgrove(["reset-password", "head"], { DATA_DIR }).finished;
    const password = /: (\S+)\n/.exec(reset.stdout)?.[1];
    expect((await userauth("userByToken", {})).status()).toBe(401);
    await expect(await userauth("login", { username: "head", password })).toBeOK();

    expect((await server.stop()).code).toBe(0);
  } finally {
    await server.stop("SIGKILL");
  }
});
