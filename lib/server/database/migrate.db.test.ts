import { expect, inject, test } from "vitest";
import { diffSchemas, readSchema, readSnapshot } from "@/scripts/schema-diff.js";
import type { Db } from "../context";
import { database } from "./client";
import { migrate, readMigrations } from "./migrate";
import { inTransaction } from "./transaction";

const connection = inject("connection");

/** The columns, indexes, constraints and enums of the current schema, without its name. */
async function describeTables(db: Db): Promise<string[]> {
  const rows = await db.$queryRaw<{ line: string }[]>`
    SELECT replace(line, current_schema() || '.', '') AS line FROM (
      SELECT concat_ws(' ', table_name, column_name, udt_name, is_nullable, column_default)
      FROM information_schema.columns WHERE table_schema = current_schema()
      UNION SELECT indexdef FROM pg_indexes WHERE schemaname = current_schema()
      UNION SELECT conname || ' ' || pg_get_constraintdef(oid) FROM pg_constraint
      WHERE connamespace = current_schema()::regnamespace AND contype <> 'n'
      UNION SELECT typname || ' ' || enumlabel FROM pg_enum JOIN pg_type t ON t.oid = enumtypid
      WHERE typnamespace = current_schema()::regnamespace
    ) AS catalog (line) WHERE line NOT LIKE '%prisma_migrations%'`;
  return rows.map(({ line }) => line).sort();
}

test("the schema has no change that lacks a migration", async () => {
  const change = await diffSchemas(readSnapshot(), readSchema());
  expect(change, "Run `npm run migration -- name`.").toBeNull();
});

test("a change to the schema becomes SQL", async () => {
  const schema = readSchema();
  const changed = schema.replace("model Secret {", "model Secret {\n  note String?");
  expect(await diffSchemas(schema, changed)).toMatch(
    /ALTER TABLE "Secret" ADD COLUMN +"note" TEXT/,
  );
});

test("the migrations make the same tables as the schema does", async () => {
  const statements = (await diffSchemas(null, readSchema())).split(/;\s*\n/).filter(Boolean);
  const fromSchema = await inTransaction({ db: database() }, async ({ db }) => {
    await db.$executeRaw`CREATE SCHEMA from_schema`;
    await db.$executeRaw`SET LOCAL search_path = from_schema`;
    for (const statement of statements) await db.$executeRawUnsafe(statement);
    const tables = await describeTables(db);
    await db.$executeRaw`DROP SCHEMA from_schema CASCADE`;
    return tables;
  });
  expect(fromSchema).not.toEqual([]);
  expect(await describeTables(database())).toEqual(fromSchema);
});

test("a database that is up to date is left alone", async () => {
  expect(await migrate(connection)).toEqual([]);
});

test("a migration that fails takes the ones before it back", async () => {
  const good = { name: "9998_good", sql: "CREATE TABLE leftover (id int)" };
  const bad = { name: "9999_bad", sql: "SELECT 1 / 0" };
  await expect(migrate(connection, [...readMigrations(), good, bad])).rejects.toThrow("by zero");
  expect(await database().$queryRaw`SELECT 1 FROM pg_tables WHERE tablename = 'leftover'`).toEqual(
    [],
  );
});

test("an older build refuses a newer database", async () => {
  await expect(migrate(connection, readMigrations().slice(0, -1))).rejects.toThrow("is newer than");
});

test("a migration that was edited after it ran is refused", async () => {
  const edited = readMigrations().map(({ name, sql }) => ({ name, sql: `${sql}\nSELECT 1;` }));
  await expect(migrate(connection, edited)).rejects.toThrow("has changed");
});
