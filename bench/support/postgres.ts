import { execFile, execFileSync } from "node:child_process";
import { existsSync, mkdirSync, readdirSync } from "node:fs";
import path from "node:path";
import { promisify } from "node:util";
import { atExit, freePort, scratchFolder } from "./processes";

const DEBIAN_VERSIONS = "/usr/lib/postgresql";

export interface Postgres {
  url: string;
  /** Without a clean shutdown, as after a crash. */
  restart(): Promise<unknown>;
}

function findProgram(name: string): string {
  const versions = existsSync(DEBIAN_VERSIONS) ? readdirSync(DEBIAN_VERSIONS).sort().reverse() : [];
  const folders = [
    ...versions.map((version) => path.join(DEBIAN_VERSIONS, version, "bin")),
    ...(process.env.PATH ?? "").split(path.delimiter),
  ];
  const program = folders.map((folder) => path.join(folder, name)).find((file) => existsSync(file));
  if (!program)
    throw new Error(`This needs PostgreSQL's ${name}. On Debian: apt-get install postgresql`);
  return program;
}

/** A new cluster with PostgreSQL's default settings, fsync included, that is deleted at exit. */
export async function startPostgres(): Promise<Postgres> {
  const cluster = path.join(scratchFolder(), "postgres");
  mkdirSync(cluster);
  // PostgreSQL refuses to run as root.
  const isRoot = process.getuid?.() === 0;
  if (isRoot) execFileSync("chown", ["postgres", cluster]);
  const command = (name: string, ...args: string[]): [string, string[], { cwd: string }] => {
    const [program = "", ...rest] = [
      ...(isRoot ? ["runuser", "-u", "postgres", "--"] : []),
      findProgram(name),
    ];
    return [program, [...rest, "-D", cluster, ...args], { cwd: "/" }];
  };

  const port = await freePort();
  const options = [
    "--wait",
    "--log",
    path.join(cluster, "log"),
    "-o",
    `-p ${port} -k ${cluster} -c listen_addresses=127.0.0.1`,
  ];
  execFileSync(
    ...command(
      "initdb",
      "--username",
      "wordgrove",
      "--auth",
      "trust",
      "--encoding",
      "UTF8",
      "--no-sync",
    ),
  );
  execFileSync(...command("pg_ctl", "start", ...options));
  atExit(() => execFileSync(...command("pg_ctl", "stop", "--mode", "immediate")));
  return {
    url: `postgres://wordgrove@127.0.0.1:${port}/postgres`,
    restart: () =>
      promisify(execFile)(...command("pg_ctl", "restart", "--mode", "immediate", ...options)),
  };
}
