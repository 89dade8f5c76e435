#!/usr/bin/env node
import { existsSync } from "node:fs";
import path from "node:path";

const root = path.dirname(import.meta.dirname);
process.env.WORDGROVE_ROOT = root;
process.env.NEXT_TELEMETRY_DISABLED = "1";

// An installed package comes built; a checkout brings its build up to date first.
if (existsSync(path.join(root, "cli"))) {
  const { prepareCommand } = await import("../scripts/steps.js");
  await prepareCommand();
}
await import("../dist/wordgrove.js");
