import { mkdirSync, renameSync, writeFileSync } from "node:fs";
import path from "node:path";
import { usePlainExternals } from "./plain-externals.js";
import { announce, fromRoot, ROOT, run, unlessCurrent } from "./tools.js";

export function install() {
  unlessCurrent({ inputs: ["package-lock.json"], output: "node_modules" }, () => {
    announce("Installing dependencies");
    // No dependency needs its install script, and Prisma's would try a download.
    run("npm", ["install", "--include=dev", "--ignore-scripts", "--no-audit", "--loglevel=error"], {
      quiet: true,
    });
  });
}

export function generateClient() {
  const inputs = ["prisma/schema", "node_modules/@prisma/client/package.json"];
  unlessCurrent({ inputs, output: "lib/server/database/generated" }, () => {
    announce("Generating the database client");
    // Prisma downloads its schema engine unless told where one is, yet never runs it for this.
    const env = { PRISMA_SCHEMA_ENGINE_BINARY: process.execPath };
    run("prisma", ["generate", "--schema", "prisma/schema"], { env, quiet: true });
  });
}

/** Takes less time than checking whether it is needed. */
async function bundleCommand() {
  const { build } = await import("esbuild");
  const { outputFiles } = await build({
    absWorkingDir: ROOT,
    entryPoints: ["cli/main.ts"],
    outfile: "dist/wordgrove.js",
    bundle: true,
    packages: "external",
    platform: "node",
    format: "esm",
    target: "node20",
    write: false,
  }).catch(() => process.exit(1));

  mkdirSync(fromRoot("dist"), { recursive: true });
  for (const file of outputFiles) {
    // Renamed into place, because another command may be loading it.
    const draft = fromRoot("dist", `${process.pid}-${path.basename(file.path)}`);
    writeFileSync(draft, file.contents);
    renameSync(draft, file.path);
  }
}

export async function prepareCommand() {
  install();
  generateClient();
  await bundleCommand();
}

export function buildSite() {
  const sources = ["app", "components", "lib", "public", "middleware.ts"];
  const config = ["next.config.ts", "postcss.config.js", "package.json", "package-lock.json"];
  unlessCurrent({ inputs: [...sources, ...config], output: ".next" }, () => {
    announce("Building the site (about a minute)");
    run("next", ["build"], { quiet: true });
    usePlainExternals();
  });
}
