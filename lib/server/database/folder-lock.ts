import { once } from "node:events";
import { mkdirSync, rmSync, statSync } from "node:fs";
import net from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import { isListening } from "./sockets";

const ABANDONED_CLAIM_MS = 5_000;

/**
 * PGlite would let two processes open one folder. The lock is a listening socket: unlike a process
 * id in a file, it dies with its owner, even through `kill -9`. Null when another process holds it.
 */
export async function lockFolder(socketFile: string): Promise<net.Server | null> {
  // Two processes that both find a dead socket must not both replace it.
  const claim = `${socketFile}.claim`;
  while (!tryToClaim(claim)) await sleep(25);
  try {
    if (await isListening(socketFile)) return null;
    rmSync(socketFile, { force: true });
    const server = net.createServer().listen(socketFile);
    await once(server, "listening");
    return server;
  } finally {
    rmSync(claim, { recursive: true, force: true });
  }
}

function tryToClaim(claim: string): boolean {
  try {
    mkdirSync(claim);
    return true;
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== "EEXIST") throw error;
    const since = statSync(claim, { throwIfNoEntry: false })?.mtimeMs ?? Date.now();
    if (Date.now() - since > ABANDONED_CLAIM_MS) rmSync(claim, { recursive: true, force: true });
    return false;
  }
}
