// A backup from each released format must open whole in every later version. Never replace one.
import { expect, it } from "vitest";
import { callApi } from "@/tests/support/call-api";
import { dumpTables } from "@/tests/support/database";
import { makeContext } from "@/tests/support/factories";
import { findActor } from "../access/to-actor";
import { problemVersion } from "../course/problem-versions";
import { database, sharedDatabase } from "../database/client";
import { readMigrations } from "../database/migrate";
import { getDashboard } from "../home/get-dashboard";
import { packagePath } from "../package-root";
import { getTestResult } from "../placement/get-test-result";
import { describeResponse } from "@/lib/domain/problems/describe";
import { markProblem } from "@/lib/domain/problems/mark-problem";
import { shuffleProblem } from "@/lib/domain/problems/shuffle-problem";
import { checkBackup } from "./read-backup";
import { restoreBackup } from "./restore-backup";

it("opens format 1 whole", async () => {
  const db = database();
  const secrets = await db.secret.findMany();
  const backup = await checkBackup(
    packagePath("tests/fixtures/backup-1.jsonl.gz"),
    readMigrations(),
  );
  await restoreBackup(sharedDatabase().pool, backup, readMigrations());
  const tables = await dumpTables();
  for (const [table, count] of backup.rowCounts) expect(tables[table], table).toHaveLength(count);
  // This process remembers the secrets that it has already read.
  await db.secret.deleteMany();
  await db.secret.createMany({ data: secrets });

  const now = new Date(backup.createdAt);
  const { status } = await callApi(
    "/userauth:login",
    { username: "fixture", password: "maple-otter-4821" },
    { now },
  );
  expect(status).toBe(200);

  const answers = await db.practiceStep.findMany({ where: { kind: "answer" } });
  expect(answers.length).toBeGreaterThan(20);
  for (const { problemHash, seed, response, right, given } of answers) {
    const problem = shuffleProblem(await problemVersion(db, problemHash), seed);
    expect(markProblem(problem, response).status).toBe(right ? "right" : "wrong");
    expect(describeResponse(problem, response)).toBe(given);
  }

  const ctx = makeContext(await findActor(db, { username: "fixture" }), { now });
  const dashboard = await getDashboard(ctx);
  expect(Object.values(dashboard)).not.toContain("failed");
  expect(dashboard.week.points.total).toBeGreaterThan(0);
  const test = await db.placementTest.findFirstOrThrow();
  expect(JSON.stringify(await getTestResult(ctx, test.id))).toContain('"accuracy":0.75');
});
