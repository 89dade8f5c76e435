import { existsSync, readdirSync, readFileSync } from "node:fs";
import { fromRoot } from "./tools.js";

/** The schema as of the newest migration. The engine can compare two texts, but not a database. */
export const SNAPSHOT_FILE = fromRoot("prisma/migrations/schema.snapshot");

export function readSchema() {
  const names = readdirSync(fromRoot("prisma/schema")).filter((name) => name.endsWith(".prisma"));
  return names
    .sort()
    .map((name) => readFileSync(fromRoot("prisma/schema", name), "utf8"))
    .join("\n");
}

export function readSnapshot() {
  return existsSync(SNAPSHOT_FILE) ? readFileSync(SNAPSHOT_FILE, "utf8") : null;
}

let bindings;

/** Node 20 cannot import WebAssembly, so this does what the package's entry point would. */
async function loadEngine() {
  const folder = "node_modules/@prisma/schema-engine-wasm";
  const glue = await import("@prisma/schema-engine-wasm/schema_engine_bg");
  const { instance } = await WebAssembly.instantiate(
    readFileSync(fromRoot(folder, "schema_engine_bg.wasm")),
    { "./schema_engine_bg.js": glue },
  );
  glue.__wbg_set_wasm(instance.exports);
  instance.exports.__wbindgen_start();
  return glue;
}

/** The engine connects to learn the dialect, even to compare texts. This reaches no database. */
function offlineAdapter() {
  const dialect = { provider: "postgres", adapterName: "offline" };
  const connect = async () => ({
    ...dialect,
    queryRaw: async () => ({ columnNames: [], columnTypes: [], rows: [] }),
    executeRaw: async () => 0,
    executeScript: async () => {},
    startTransaction: () => Promise.reject(new Error("Comparing schemas needs no transaction.")),
    getConnectionInfo: () => ({ supportsRelationJoins: false }),
    dispose: async () => {},
  });
  return { ...dialect, connect, connectToShadowDb: connect };
}

/** The SQL that turns one schema text (null for nothing) into another; null if they are alike. */
export async function diffSchemas(from, to) {
  const { SchemaEngine } = await (bindings ??= loadEngine());
  const { bindMigrationAwareSqlAdapterFactory } = await import("@prisma/driver-adapter-utils");
  const adapter = bindMigrationAwareSqlAdapterFactory(offlineAdapter());
  const engine = await SchemaEngine.new({ datamodels: [["schema.prisma", to]] }, () => {}, adapter);

  const target = (content) =>
    content === null
      ? { tag: "empty" }
      : { tag: "schemaDatamodel", files: [{ path: "schema.prisma", content }] };
  const { exitCode, stdout } = await engine.diff({
    from: target(from),
    to: target(to),
    script: true,
    exitCode: true,
    filters: { externalTables: [], externalEnums: [] },
  });
  return exitCode === 0 ? null : stdout;
}
