import { existsSync } from "node:fs";
import path from "node:path";
import { announce, run } from "./tools.js";

const NAMES = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable"];

/** The browser named by CHROMIUM_PATH or found on PATH. Undefined leaves it to Playwright's own. */
export function findChromium() {
  const folders = (process.env.PATH ?? "").split(path.delimiter);
  const candidates = NAMES.flatMap((name) => folders.map((folder) => path.join(folder, name)));
  return process.env.CHROMIUM_PATH || candidates.find((file) => existsSync(file));
}

export async function ensureChromium() {
  if (findChromium()) return;
  const { chromium } = await import("playwright");
  if (existsSync(chromium.executablePath())) return;
  announce("No Chromium on PATH or in CHROMIUM_PATH, so installing one");
  run("playwright", ["install", "chromium"]);
}
