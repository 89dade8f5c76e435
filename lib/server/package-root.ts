import path from "node:path";

/**
 * The folder that holds `content/` and `prisma/`. Bundling moves source files, so they cannot find
 * it from their own location; the `wordgrove` command, which never moves, names it for them.
 */
export function packageRoot(): string {
  return process.env.WORDGROVE_ROOT ?? process.cwd();
}

export function packagePath(...segments: string[]): string {
  return path.join(/* turbopackIgnore: true */ packageRoot(), ...segments);
}
