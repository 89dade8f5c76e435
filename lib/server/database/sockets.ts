import { createHash } from "node:crypto";
import { chmodSync, lstatSync, mkdirSync, realpathSync } from "node:fs";
import net from "node:net";
import path from "node:path";
import { SetupError } from "../errors";

// A socket's whole path must fit in 104 bytes on macOS.
const MAX_FOLDER_BYTES = 85;

/** PostgreSQL clients take a folder and a port, and work out this name. No TCP port is opened. */
export function socketPath(folder: string, port: number): string {
  return path.join(folder, `.s.PGSQL.${port}`);
}

/** The sockets ask for no password, so they live where only this user can reach them. */
export function privateSocketFolder(dataDir: string): string {
  const real = realpathSync(dataDir);
  const inside = path.join(real, "run");
  // Not the TMPDIR setting: every process that opens this data folder must arrive at the same place.
  const outside = `/tmp/wordgrove-${createHash("sha256").update(real).digest("hex").slice(0, 16)}`;
  const folder = Buffer.byteLength(inside) <= MAX_FOLDER_BYTES ? inside : outside;

  mkdirSync(folder, { recursive: true, mode: 0o700 });
  const stats = lstatSync(folder);
  if (!stats.isDirectory() || stats.uid !== process.getuid?.()) {
    throw new SetupError(`${folder} belongs to another user. Run Wordgrove as that user.`);
  }
  chmodSync(folder, 0o700);
  return folder;
}

/** False for a socket file that a killed process left behind. */
export function isListening(file: string): Promise<boolean> {
  return new Promise((resolve) => {
    const socket = net.connect(file);
    socket.once("connect", () => {
      socket.destroy();
      resolve(true);
    });
    socket.once("error", (error: NodeJS.ErrnoException) => {
      resolve(error.code !== "ENOENT" && error.code !== "ECONNREFUSED");
    });
  });
}
