import { mkdtempSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { gunzipSync, gzipSync } from "node:zlib";
import { afterAll, beforeAll, expect, it } from "vitest";
import { callApi } from "@/tests/support/call-api";
import { dumpTables } from "@/tests/support/database";
import { makeUser, minutesLater, NOW } from "@/tests/support/factories";
import { gradeSkills, peek } from "@/tests/support/practice";
import { connect, sharedDatabase } from "../database/client";
import { migrate, readMigrations } from "../database/migrate";
import { startPglite } from "../database/pglite";
import { enqueue } from "../jobs/enqueue";
import { openQueues } from "../jobs/start-jobs";
import { sweepJob } from "../jobs/sweep";
import { jobs } from "../jobs/table";
import { systemContext } from "../system-context";
import { backUpBeforeMigrating, backUpDaily } from "./automatic-backups";
import { checkBackup } from "./read-backup";
import { restoreBackup } from "./restore-backup";
import { writeBackup } from "./write-backup";

const folder = mkdtempSync(path.join(tmpdir(), "backup-"));
const file = path.join(folder, "school.jsonl.gz");
const migrations = readMigrations();
const later = {
  name: "99990101000000_later",
  sql: `ALTER TABLE "User" ADD "nickname" TEXT NOT NULL DEFAULT 'none'`,
};
const pool = () => sharedDatabase().pool;
const restore = async (into, from = file, known = migrations) =>
  restoreBackup(into, await checkBackup(from, known), known);

// The suite's own database is PostgreSQL in CI; this second one is always embedded.
let engine;
let before;

async function withEmbedded(work) {
  const embedded = connect(engine.connection);
  return work(embedded.pool).finally(() => embedded.close());
}

beforeAll(async () => {
  const as = await makeUser({
    firstName: 'Zoë "Z",\n(\\)\u2028',
    lastName: "",
    schoolGrade: 0,
    createdById: (await makeUser({ role: "admin" })).id,
  });
  const { body } = await callApi(
    "/content:skillLearning",
    { section_type: "ae.la", grade_id: 4, skill_id: gradeSkills("la")[0].id },
    { as },
  );
  const { address, wrong } = await peek(body.session_uuid);
  await callApi(
    "/userpractice:saveUserPracticeAnswer",
    { ...address, group_answer: wrong },
    { as, now: minutesLater(1 / 7) },
  );
  await enqueue(systemContext(), sweepJob, {});
  before = await dumpTables();
  await writeBackup(pool(), file, NOW);

  engine = await startPglite(folder);
  await migrate(engine.connection);
  await withEmbedded(async (embedded) => (await openQueues(embedded, jobs)).stop());
});

afterAll(async () => {
  await engine.stop();
  rmSync(folder, { recursive: true });
});

it("carries every row and waiting job into the embedded database, and back out of it", async () => {
  const returning = path.join(folder, "returning.jsonl.gz");
  await withEmbedded(async (embedded) => {
    await restore(embedded);
    await writeBackup(embedded, returning, NOW);
  });
  await makeUser();
  await restore(pool(), returning);
  expect(before['"PracticeStep"']).toHaveLength(1);
  expect(await dumpTables()).toEqual(before);
  expect((await pool().query("SELECT 1 FROM pgboss.job WHERE name = 'sweep'")).rowCount).toBe(1);
  expect(statSync(file).mode & 0o777).toBe(0o600);
});

it("refuses a damaged file before it touches a database", async () => {
  const bytes = readFileSync(file);
  const text = gunzipSync(bytes).toString();
  const damaged = [
    bytes.subarray(0, bytes.length / 2),
    Buffer.from(bytes).fill(7, 300, 304),
    gzipSync(text.replace("Zoë", "Zoe")),
    gzipSync(text.slice(0, text.lastIndexOf('{"sha256"'))),
    gzipSync(`${text}{"table":"\\"Secret\\"","rows":["(a,b)"]}\n`),
    Buffer.from("first_name,last_name"),
    Buffer.alloc(0),
  ];
  for (const content of damaged) {
    writeFileSync(path.join(folder, "damaged"), content);
    await expect(checkBackup(path.join(folder, "damaged"), migrations)).rejects.toThrow(
      /is damaged/,
    );
  }
  await expect(checkBackup(path.join(folder, "missing"), migrations)).rejects.toThrow(
    /Cannot read/,
  );
});

it("changes nothing when a restore fails part way", async () => {
  const failing = [...migrations, { ...later, sql: "SELECT 1 / 0" }];
  await expect(restore(pool(), file, failing)).rejects.toThrow(/division by zero/);
  expect(await dumpTables()).toEqual(before);
});

it("backs up before a migration, and only then", async () => {
  const dataDir = mkdtempSync(path.join(folder, "data-"));
  await backUpBeforeMigrating(engine.connection, dataDir, migrations);
  expect(readdirSync(dataDir)).toEqual([]);
  await backUpBeforeMigrating(engine.connection, dataDir, [...migrations, later]);
  expect(readdirSync(path.join(dataDir, "backups"))).toEqual([
    expect.stringMatching(/^before-migration-/),
  ]);
});

it("migrates an older backup, and refuses a newer one", async () => {
  const newer = path.join(folder, "newer.jsonl.gz");
  await withEmbedded(async (embedded) => {
    await restore(embedded, file, [...migrations, later]);
    expect((await embedded.query('SELECT nickname FROM "User"')).rows).toEqual([
      { nickname: "none" },
      { nickname: "none" },
    ]);
    await writeBackup(embedded, newer, NOW);
  });
  await expect(checkBackup(newer, migrations)).rejects.toThrow(/backup is newer than this version/);
});

it("keeps one backup a day, for a week", async () => {
  const dataDir = mkdtempSync(path.join(folder, "data-"));
  for (let halfDay = 0; halfDay < 19; halfDay++)
    await backUpDaily(pool(), dataDir, minutesLater(halfDay * 720));
  const days = readdirSync(path.join(dataDir, "backups")).map((name) => name.slice(11, 16));
  expect(days).toEqual(["10-17", "10-18", "10-19", "10-20", "10-21", "10-22", "10-23"]);
});
