// `npm run check:failover`: two processes behind nginx, under load, as a week turns. One is
// killed and PostgreSQL crashes; nothing may be lost or doubled, and nobody signed out.
import assert from "node:assert/strict";
import { once } from "node:events";
import http from "node:http";
import type { AddressInfo } from "node:net";
import { json } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";
import { paragraph } from "@/lib/domain/mail/letter";
import type { Db } from "@/lib/server/context";
import { shareDatabase } from "@/lib/server/database/client";
import { openDatabase } from "@/lib/server/database/open";
import { queueMail } from "@/lib/server/mail/queue-mail";
import { seedDistrict } from "./support/district";
import { startNginx } from "./support/nginx";
import { startPostgres } from "./support/postgres";
import {
  progress,
  runBounded,
  scratchFolder,
  startWordgrove,
  waitUntil,
} from "./support/processes";
import { giveAnswer, type Pupil, RefusedError, seatPupils, verifyStored } from "./support/pupil";

const LEARNERS = 140;
const MAILS = 12;
const PAUSE_MS = 2500;
const MOST_TRIES = 60;
const WEEK_MS = 7 * 86_400_000;
const MAIL_TIMEOUT_MS = 8 * 60_000;

/** Stands in for Resend, which delivers once for each idempotency key. */
async function startMailService(): Promise<{ url: string; subjects: Map<unknown, string> }> {
  const subjects = new Map<unknown, string>();
  const server = http.createServer(async (request, response) => {
    const { subject } = (await json(request).catch(() => ({}))) as { subject?: string };
    if (subject) subjects.set(request.headers["idempotency-key"] ?? Symbol(), subject);
    response.setHeader("content-type", "application/json").end('{"id": "sent"}');
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return { url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`, subjects };
}

/** Retries as the browser does, and returns how often it had to. A 401 fails the check. */
async function work(url: string, pupil: Pupil): Promise<number> {
  let retries = 0;
  while (pupil.given < pupil.answers.length) {
    await sleep(2 * PAUSE_MS * Math.random());
    await giveAnswer(url, pupil).catch((error) => {
      const passing = error instanceof RefusedError ? error.status >= 500 : "code" in error;
      if (!passing || ++retries > MOST_TRIES) throw error;
    });
  }
  return retries;
}

async function verifyWeeks(db: Db, pupils: Pupil[], closedBefore: number): Promise<number> {
  const open = await db.week.findMany({ where: { closedAt: null } });
  assert.equal(open.length, pupils.length, "Each learner has one open week.");
  const closed = await db.week.findMany({ where: { closedAt: { not: null } } });
  assert.equal(closed.length - closedBefore, pupils.length, "One week closed for each learner.");
  const counted = open.reduce((sum, week) => sum + week.firstTries, 0);
  const firstTries = pupils.flatMap(({ answers }) => answers.filter((answer) => answer.try === 1));
  assert.equal(counted, firstTries.length, "The new weeks count each first try once.");

  const paid = await db.tokenEntry.findMany({ where: { reason: "assignment" } });
  for (const { learnerId, reference, amount } of paid) {
    const week = closed.find((each) => each.learnerId === learnerId && each.monday === reference);
    assert.equal(
      amount,
      Math.floor((week?.points ?? 0) / 100),
      "A week pays one token for each 100 points.",
    );
  }
  assert.equal(
    new Set(paid.map(({ learnerId, reference }) => learnerId + reference)).size,
    paid.length,
  );
  return paid.length;
}

await runBounded(15, async () => {
  const [dataDir, postgres, mail] = [
    scratchFolder(),
    await startPostgres(),
    await startMailService(),
  ];
  const database = await openDatabase({ dataDir, databaseUrl: postgres.url }, "server");
  shareDatabase(database);
  const { db } = database;
  const lastWeek = { db, now: new Date(Date.now() - WEEK_MS), random: Math.random };
  const { classmates, others } = await seedDistrict(lastWeek, LEARNERS, 1);
  const pupils = await seatPupils(lastWeek, [...classmates, ...others]);
  const closedBefore = await db.week.count({ where: { closedAt: { not: null } } });

  progress("Starting two processes, which both find last week still open");
  const env = {
    DATA_DIR: dataDir,
    DATABASE_URL: postgres.url,
    MAIL_FROM: "check@school.example",
    RESEND_API_KEY: "check",
    RESEND_BASE_URL: mail.url,
  };
  const servers = await Promise.all([startWordgrove(env), startWordgrove(env)]);
  const url = await startNginx(servers);
  const subjects = Array.from({ length: MAILS }, (_, index) => `Mail ${index}`);
  for (const subject of subjects) {
    const letter = { subject, blocks: [paragraph("Hello.")] };
    await queueMail(
      { ...lastWeek, now: new Date() },
      { kind: "check", address: "to@school.example", letter },
    );
  }

  const disturb = async (): Promise<void> => {
    await sleep(2 * PAUSE_MS);
    progress("kill -9 on one process");
    servers[0].child.kill("SIGKILL");
    await sleep(2 * PAUSE_MS);
    progress("Crashing and restarting PostgreSQL");
    await postgres.restart();
  };
  const [retries] = await Promise.all([
    Promise.all(pupils.map((pupil) => work(url, pupil))),
    disturb(),
  ]);

  const answers = await verifyStored(db, pupils);
  const payments = await verifyWeeks(db, pupils, closedBefore);
  progress("Waiting for the mail");
  await waitUntil(
    "the mail",
    async () => (await db.mail.count({ where: { status: "sent" } })) === MAILS,
    MAIL_TIMEOUT_MS,
  );
  assert.deepEqual([...mail.subjects.values()].sort(), subjects.sort(), "Each mail arrives once.");
  console.log(
    `${answers} answers stored once each after ${retries.reduce((sum, count) => sum + count)} retries; ` +
      `${pupils.length} weeks closed, ${payments} payments and ${MAILS} mails, none doubled; nobody signed out.`,
  );
});
