import { readFile } from "node:fs/promises";
import { packagePath } from "../package-root";

interface Size {
  width?: number;
  height?: number;
}

interface IconSet extends Size {
  icons: Record<string, Size & { body: string }>;
  aliases: Record<string, { parent: string }>;
}

let iconSet: Promise<IconSet> | undefined;

async function readIconSet(): Promise<IconSet> {
  // Found at run time, or the bundler would copy all 25 MB into the build.
  const { createRequire } = process.getBuiltinModule("node:module");
  const file = createRequire(packagePath("package.json")).resolve("@iconify-json/noto/icons.json");
  return JSON.parse(await readFile(/* turbopackIgnore: true */ file, "utf8")) as IconSet;
}

export async function notoPicture(name: string): Promise<string | null> {
  const set = await (iconSet ??= readIconSet());
  const icon = set.icons[set.aliases[name]?.parent ?? name];
  if (!icon?.body) return null;
  const viewBox = `0 0 ${icon.width ?? set.width} ${icon.height ?? set.height}`;
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="${viewBox}">${icon.body}</svg>`;
}
