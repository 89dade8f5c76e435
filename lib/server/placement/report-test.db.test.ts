import { expect, onTestFinished, test } from "vitest";
import { NO_MAIL_SERVICE } from "@/lib/domain/mail/delivery";
import { callApi } from "@/tests/support/call-api";
import { makeContext, makeSystemContext, makeUser, minutesLater } from "@/tests/support/factories";
import { takeTest } from "@/tests/support/placement";
import type { Actor } from "../context";
import { database } from "../database/client";
import { newId } from "../ids";
import { sendDigests } from "../mail/send-digests";
import { getInbox, getInboxEntry } from "./inbox";

const staff = (role: Actor["role"], name: string) =>
  makeUser({ role, email: `${name}@example.org` });

async function mailAbout({ id }: Actor) {
  const mails = await database().mail.findMany({ where: { test: { learnerId: id } } });
  return mails
    .map(({ kind, address, status }) => `${kind} ${address?.split("@")[0]} ${status}`)
    .sort();
}

async function takeChain(learner: Actor) {
  await takeTest(learner, "voc", { right: 15 });
  return takeTest(learner, "voc", { right: 9, now: minutesLater(5) });
}

test("each kind of mail goes to its own people, and only guardians who agreed get any", async () => {
  const [manager, creator] = [
    await staff("accountManager", "manager"),
    await staff("lcAdmin", "creator"),
  ];
  const trial = await makeUser({
    role: "test",
    firstName: "<b>Ann</b>",
    accountManagerId: manager.id,
    createdById: creator.id,
  });
  for (const [name, consentedAt] of [
    ["mom", new Date()],
    ["Manager", new Date()],
    ["uncle", null],
  ] as const) {
    await database().guardian.create({
      data: { id: newId(), learnerId: trial.id, email: `${name}@example.org`, consentedAt },
    });
  }
  const { id } = await takeChain(trial);
  expect(await mailAbout(trial)).toEqual([
    "notice creator queued",
    "progress manager queued",
    "sales manager queued",
    "summary manager queued",
    "summary mom queued",
  ]);
  const summary = await database().mail.findFirstOrThrow({
    where: { testId: id, kind: "summary" },
  });
  expect(summary.text).toContain("<b>Ann</b> starts Vocabulary at Grade 4, with a quick review");
  expect(summary.text).toContain("- Part 2: Grade 5: Answered 20, Accuracy 45.00%");
  expect(summary.html).not.toContain("<b>");
});

test("without a manager it goes to the creator, who gets no notice as well; else to the admin", async () => {
  const admin = await staff("lcAdmin", "admin");
  const organizationId = admin.organization.id;
  const created = await makeUser({
    placedAt: null,
    organizationId,
    createdById: (await staff("admin", "creator")).id,
  });
  const stray = await makeUser({ placedAt: null, organizationId });
  await callApi("/mailpreferences", { progress_mail: false }, { as: admin });
  for (const learner of [created, stray]) await takeChain(learner);
  expect(await mailAbout(created)).toEqual(["progress creator queued", "summary creator queued"]);
  expect(await mailAbout(stray)).toEqual(["progress admin unsent", "summary admin queued"]);
});

test("sales hears only of a trial's first test, however often it is started", async () => {
  const { id: accountManagerId } = await staff("accountManager", "sales");
  const trial = await makeUser({ role: "test", accountManagerId });
  const student = await makeUser({ placedAt: null, accountManagerId });
  for (const as of [trial, student]) {
    for (const section_type of ["ae.voc", "ae.voc", "ae.la"] as const) {
      await callApi("/testsession:startTest", { section_type }, { as });
    }
  }
  expect([await mailAbout(trial), await mailAbout(student)]).toEqual([["sales sales queued"], []]);
});

test("a teacher gets one digest a day, after school", async () => {
  const teacher = await staff("schoolTeacher", "teacher");
  const learner = await makeUser({ placedAt: null, createdById: teacher.id });
  await takeChain(learner);
  const digestsAfter = async (hours: number) => {
    await sendDigests(makeSystemContext({ now: minutesLater(hours * 60) }));
    return database().mail.findMany({ where: { recipientId: teacher.id, status: "queued" } });
  };
  expect(await digestsAfter(5.9)).toEqual([]);
  expect(await digestsAfter(6)).toMatchObject([
    { kind: "digest", subject: expect.stringContaining("2 results") },
  ]);
  await takeTest(learner, "la", { right: 20, now: minutesLater(7 * 60) });
  expect(await digestsAfter(29)).toHaveLength(1);
  expect(await digestsAfter(30)).toHaveLength(2);
});

test("a fault in the mail leaves the test ended and the student placed", async () => {
  const db = database();
  await db.$executeRaw`ALTER TABLE "Mail" ADD CONSTRAINT broken CHECK (false) NOT VALID`;
  onTestFinished(
    async () => void (await db.$executeRaw`ALTER TABLE "Mail" DROP CONSTRAINT broken`),
  );
  const learner = await makeUser({ placedAt: null });
  expect(await takeChain(learner)).toMatchObject({ status: "ended", region: 6 });
  expect(await db.enrollment.count({ where: { learnerId: learner.id } })).toBe(2);
});

test("the inbox shows a manager their own learners, says why mail was not sent, and re-sends once", async () => {
  const [manager, stranger] = [
    await staff("accountManager", "old"),
    await staff("accountManager", "other"),
  ];
  const trial = await makeUser({ role: "test", accountManagerId: manager.id });
  const { id } = await takeTest(trial, "voc", { right: 0, stopAfter: 2 });
  const rows = async (as: Actor, search = "") =>
    (await getInbox(makeContext(as), { page: 1, search })).rows;
  expect(await rows(manager, "tester ROB")).toMatchObject([
    { deliveries: [{ status: "unsent", reason: NO_MAIL_SERVICE }] },
  ]);
  expect([await rows(manager, "%"), await rows(stranger)]).toEqual([[], []]);
  await expect(getInboxEntry(makeContext(stranger), id)).rejects.toThrow("not found");

  await database().mail.updateMany({ where: { testId: id }, data: { status: "failed" } });
  await database().user.update({ where: { id: manager.id }, data: { email: "new@example.org" } });
  const resend = async (as: Actor) =>
    (await callApi("/testresultemail", { test_session_uuid: id }, { as })).status;
  expect([
    await resend(trial),
    await resend(stranger),
    await resend(manager),
    await resend(manager),
  ]).toEqual([403, 404, 200, 200]);
  expect(await mailAbout(trial)).toEqual([
    "sales old failed",
    "summary new queued",
    "summary old failed",
  ]);
});
