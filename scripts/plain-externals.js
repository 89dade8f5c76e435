import { existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import path from "node:path";
import { fromRoot } from "./tools.js";

const HASH = /-[0-9a-f]{16}$/;

function entriesUnder(folder) {
  return readdirSync(folder, { withFileTypes: true }).flatMap((entry) => {
    const file = path.join(folder, entry.name);
    return entry.isDirectory() ? entriesUnder(file) : [file];
  });
}

/**
 * Turbopack reaches each unbundled package through a symlink with a hashed name, and `npm pack`
 * drops symlinks. With the packages' own names back, the build runs wherever npm installs it.
 */
export function usePlainExternals() {
  const links = fromRoot(".next", "node_modules");
  if (!existsSync(links)) return;
  const aliases = entriesUnder(links).map((link) =>
    path.relative(links, link).replaceAll("\\", "/"),
  );
  for (const file of entriesUnder(fromRoot(".next", "server")).filter((name) =>
    name.endsWith(".js"),
  )) {
    const code = readFileSync(file, "utf8");
    const plain = aliases.reduce(
      (text, alias) => text.replaceAll(`"${alias}`, `"${alias.replace(HASH, "")}`),
      code,
    );
    if (plain !== code) writeFileSync(file, plain);
  }
  rmSync(links, { recursive: true });
}
