import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { startServer } from "@/tests/support/server";

/** Serves the production build on a new data folder, unless E2E_BASE_URL names a running server. */
export default async function setup() {
  if (process.env.E2E_BASE_URL) {
    if (!process.env.E2E_DATA_DIR) throw new Error("Set E2E_DATA_DIR to that server's DATA_DIR.");
    return;
  }

  const dataDir = mkdtempSync(path.join(tmpdir(), "wordgrove-e2e-"));
  const server = await startServer({ DATA_DIR: dataDir, DEMO_WEEKS: "2", LOG_LEVEL: "warn" });
  server.child.stderr.pipe(process.stderr);
  process.env.E2E_BASE_URL = server.url;
  process.env.E2E_DATA_DIR = dataDir;

  return async () => {
    await server.stop();
    rmSync(dataDir, { recursive: true });
  };
}
