import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { chmodSync, mkdtempSync, rmSync } from "node:fs";
import net, { type AddressInfo } from "node:net";
import { tmpdir } from "node:os";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { packagePath } from "@/lib/server/package-root";
import { SETTING_NAMES } from "@/lib/server/settings";

const START_TIMEOUT_MS = 180_000;
const cleanups: (() => void)[] = [];

/** However the run ends, whatever it started ends too, latest first. */
export function atExit(cleanup: () => void): void {
  cleanups.unshift(cleanup);
}

export async function runBounded(minutes: number, work: () => Promise<void>): Promise<never> {
  process.on("exit", () => cleanups.forEach((cleanup) => cleanup()));
  for (const signal of ["SIGINT", "SIGTERM"]) process.on(signal, () => process.exit(1));
  setTimeout(() => {
    progress(`Stopped after ${minutes} minutes.`);
    process.exit(1);
  }, minutes * 60_000);
  await work();
  process.exit(0);
}

export function progress(message: string): void {
  console.error(`▸ ${message}`);
}

export function scratchFolder(): string {
  const folder = mkdtempSync(path.join(tmpdir(), "wordgrove-bench-"));
  // PostgreSQL and nginx work in it as other users.
  chmodSync(folder, 0o755);
  atExit(() => rmSync(folder, { recursive: true, force: true, maxRetries: 5 }));
  return folder;
}

export async function freePort(): Promise<number> {
  const server = net.createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address() as AddressInfo;
  await new Promise((resolve) => server.close(resolve));
  return port;
}

export async function waitUntil(
  what: string,
  isDone: () => Promise<boolean>,
  timeoutMs = START_TIMEOUT_MS,
): Promise<void> {
  const deadline = Date.now() + timeoutMs;
  while (!(await isDone().catch(() => false))) {
    if (Date.now() > deadline) throw new Error(`Gave up waiting for ${what}.`);
    await sleep(200);
  }
}

export interface Server {
  url: string;
  child: ChildProcess;
  stop(): Promise<unknown>;
}

async function serve(
  args: string[],
  port: number,
  readyPath: string,
  env: object,
): Promise<Server> {
  const child = spawn(process.execPath, args, {
    env: { ...process.env, ...env },
    stdio: ["ignore", "ignore", "inherit"],
  });
  const closed = once(child, "close");
  atExit(() => child.kill("SIGKILL"));
  const url = `http://127.0.0.1:${port}`;
  await waitUntil(url, async () => child.exitCode !== null || (await fetch(url + readyPath)).ok);
  if (child.exitCode !== null) throw new Error(`${args.join(" ")} did not start.`);
  return { url, child, stop: () => (child.kill(), closed) };
}

/** The production build. Every setting not given is blanked, so a developer's .env is not used. */
export async function startWordgrove(given: Record<string, string>): Promise<Server> {
  const port = await freePort();
  const blanks = Object.fromEntries(SETTING_NAMES.map((name) => [name, ""]));
  const env = {
    ...blanks,
    LOG_LEVEL: process.env.LOG_LEVEL ?? "silent",
    ...given,
    PORT: `${port}`,
  };
  return serve(
    [packagePath("bin", "wordgrove.js"), "start", "--no-demo"],
    port,
    "/api/health",
    env,
  );
}

export async function startFloor(): Promise<Server> {
  const [next, app] = [
    packagePath("node_modules/next/dist/bin/next"),
    packagePath("bench", "floor"),
  ];
  const [code] = await once(
    spawn(process.execPath, [next, "build", app], { stdio: "ignore" }),
    "close",
  );
  if (code !== 0) throw new Error("The empty application did not build.");
  const port = await freePort();
  return serve(
    [next, "start", app, "--hostname", "127.0.0.1", "--port", `${port}`],
    port,
    "/empty",
    {},
  );
}
