// Nothing under scripts/ that `npm start` loads may import a dependency before it is installed.
import { spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import path from "node:path";

export const ROOT = path.dirname(import.meta.dirname);

export const fromRoot = (...segments) => path.join(ROOT, ...segments);

/** Progress goes to standard error, so that a command's own output can be piped. */
export function announce(message) {
  console.error(`▸ ${message}`);
}

/** Runs a program from the project's root, and exits as it did if it fails. */
export function run(command, args, { env, quiet = false } = {}) {
  const PATH = [fromRoot("node_modules", ".bin"), process.env.PATH].join(path.delimiter);
  const result = spawnSync(command, args, {
    cwd: ROOT,
    env: { ...process.env, PATH, NEXT_TELEMETRY_DISABLED: "1", CHECKPOINT_DISABLE: "1", ...env },
    stdio: quiet ? "pipe" : "inherit",
    shell: process.platform === "win32",
    encoding: "utf8",
  });
  if (result.status === 0) return;
  if (quiet) console.error(result.stdout, result.stderr);
  console.error(`Failed: ${command} ${args.join(" ")} ${result.error?.message ?? ""}`);
  process.exit(result.status ?? 1);
}

function filesUnder(entry) {
  const stats = statSync(fromRoot(entry), { throwIfNoEntry: false });
  if (!stats?.isDirectory()) return stats ? [entry] : [];
  return readdirSync(fromRoot(entry)).flatMap((name) => filesUnder(path.join(entry, name)));
}

function fingerprint(inputs) {
  const files = inputs.flatMap(filesUnder).filter((file) => !file.includes(".test."));
  const hash = createHash("sha256");
  for (const file of files.sort()) hash.update(file).update(readFileSync(fromRoot(file)));
  return hash.digest("hex");
}

/** Runs `make` unless the `output` folder was last made from these very `inputs`. */
export function unlessCurrent({ inputs, output }, make) {
  const stamp = fromRoot(output, ".made-from");
  const wanted = fingerprint(inputs);
  if (existsSync(stamp) && readFileSync(stamp, "utf8") === wanted) return;
  make();
  mkdirSync(fromRoot(output), { recursive: true });
  writeFileSync(stamp, wanted);
}
