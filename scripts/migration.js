import { mkdirSync, writeFileSync } from "node:fs";
import { diffSchemas, readSchema, readSnapshot, SNAPSHOT_FILE } from "./schema-diff.js";
import { generateClient, install } from "./steps.js";
import { fromRoot } from "./tools.js";

const name = process.argv[2] ?? "";
if (!/^[a-z][a-z0-9_]*$/.test(name)) {
  console.error("Usage: npm run migration -- name_in_snake_case");
  process.exit(1);
}

install();
// First, because it explains a mistake in the schema better than the engine does.
generateClient();

const schema = readSchema();
const sql = await diffSchemas(readSnapshot(), schema);
if (sql === null) {
  console.log("The migrations already match the schema.");
} else {
  const stamp = new Date().toISOString().replace(/\D/g, "").slice(0, 14);
  const folder = `prisma/migrations/${stamp}_${name}`;
  mkdirSync(fromRoot(folder), { recursive: true });
  writeFileSync(fromRoot(folder, "migration.sql"), sql);
  writeFileSync(SNAPSHOT_FILE, schema);
  console.log(`Wrote ${folder}/migration.sql. Read it before you commit it.`);
}
