import { describe, expect, onTestFinished, test } from "vitest";
import { ALREADY_SET_UP } from "@/lib/domain/placement/standing";
import type { Actor } from "@/lib/server/context";
import { database } from "@/lib/server/database/client";
import { listPlacements } from "@/lib/server/placement/list-placements";
import { setUpAccount } from "@/lib/server/placement/set-up-account";
import { callApi } from "@/tests/support/call-api";
import { makeClass, makeContext, makeUser, minutesLater } from "@/tests/support/factories";
import { reload, takeTest } from "@/tests/support/placement";

const SET_UP = "/userassignment:upsertUserLearningInfo";

async function startGrades({ id }: Actor) {
  const rows = await database().enrollment.findMany({ where: { learnerId: id } });
  return Object.fromEntries(rows.map((row) => [row.subject, [row.startGrade, row.stopGrade]]));
}

/** Starts at grade 4, on level 2. */
async function takeVocabulary(learner: Actor, now?: Date) {
  await takeTest(learner, "voc", { right: 15, now });
  return takeTest(learner, "voc", { right: 9, now });
}

const both = (start_grade: number) => ({
  user_learning_info: (["ae.la", "ae.voc"] as const).map((section_type) => ({
    section_type,
    start_grade,
  })),
});

describe("a student", () => {
  test("is placed as each subject ends, and may test until both have", async () => {
    const student = await makeUser({ placedAt: null });
    expect(await takeVocabulary(student)).toMatchObject({ part: 2, grade: 5, nextGrade: null });
    expect(await startGrades(student)).toEqual({ la: [4, 5], voc: [4, 5] });
    const levels = await database().skillProgress.groupBy({
      by: ["grade", "level"],
      where: { learnerId: student.id },
    });
    expect(levels).toEqual([{ grade: 4, level: 2 }]);
    expect(await reload(student)).toMatchObject({ placed: true, toggles: { accountSetup: true } });

    await takeTest(student, "la", { right: 17 });
    await takeTest(student, "la", { right: 11 });
    expect(await startGrades(student)).toEqual({ la: [5, 6], voc: [4, 5] });
    expect((await reload(student)).toggles.accountSetup).toBe(false);
  });

  test("is not placed by an inconclusive test, and gets the same part again", async () => {
    const student = await makeUser({ placedAt: null });
    await takeTest(student, "voc", { right: 20 });
    expect(await takeTest(student, "voc", { right: 4, stopAfter: 4 })).toMatchObject({
      region: null,
    });
    expect((await reload(student)).placed).toBe(false);
    expect(await takeTest(student, "voc", { right: 0 })).toMatchObject({ grade: 5, part: 2 });
  });

  test("can be sent to placement again by their teacher, who sees how far they are", async () => {
    const [student, teacher] = [
      await makeUser({ placedAt: null }),
      await makeUser({ role: "schoolTeacher" }),
    ];
    await makeClass(teacher, [student]);
    const status = async () =>
      (await listPlacements(makeContext(teacher), [student.id])).get(student.id)?.status;
    expect(await status()).toBe("notStarted");
    await takeVocabulary(student);
    expect(await status()).toBe("testing");
    await callApi(SET_UP, { user_id: student.id, ...both(1) }, { as: teacher });
    expect([await status(), await startGrades(student)]).toEqual([
      "placed",
      { la: [1, 2], voc: [1, 2] },
    ]);

    const reopen = (as: Actor) =>
      callApi("/userassignment:reopenPlacement", { user_id: student.id }, { as });
    expect((await reopen(student)).status).toBe(403);
    await reopen(teacher);
    expect(await status()).toBe("notStarted");
    expect(await takeTest(student, "voc", { right: 20 })).toMatchObject({
      grade: 4,
      part: 1,
      nextGrade: 5,
    });
    expect((await callApi("/getusertestresult", {}, { as: student })).body.tests).toHaveLength(3);
  });
});

describe("setup", () => {
  test("waits for a super-student, and a double click sets up once", async () => {
    const as = await makeUser({ role: "superStudent", placedAt: null });
    await takeVocabulary(as);
    expect((await reload(as)).placed).toBe(false);
    const replies = await Promise.all([callApi(SET_UP, {}, { as }), callApi(SET_UP, {}, { as })]);
    expect(replies.map(({ status }) => status).sort()).toEqual([200, 409]);
    expect(replies.map(({ body }) => body.message)).toContain(ALREADY_SET_UP);
    expect(await startGrades(as)).toEqual({ la: [4, 5], voc: [4, 5] });
  });

  test("mini setup takes grades 2 to 4, and keeps a known school grade, Kindergarten too", async () => {
    for (const [schoolGrade, kept] of [
      [0, 0],
      [null, 1],
    ] as const) {
      const as = await makeUser({ placedAt: null, schoolGrade });
      expect((await callApi(SET_UP, both(9), { as })).status).toBe(400);
      await callApi(SET_UP, both(3), { as });
      expect(await startGrades(as)).toEqual({ la: [3, 4], voc: [3, 4] });
      expect((await reload(as)).schoolGrade).toBe(kept);
    }
  });

  test("after a retest in one subject leaves the other where it is", async () => {
    const as = await makeUser({ role: "superStudent", placedAt: null });
    const admin = await makeUser({ role: "admin" });
    await takeTest(as, "la", { right: 17 });
    await takeTest(as, "la", { right: 11 });
    const user_id = as.id;
    await callApi(SET_UP, { user_id, ...both(7) }, { as: admin, now: minutesLater(10) });
    const reopening = { user_id, section_type: "ae.voc" } as const;
    await callApi("/userassignment:reopenPlacement", reopening, {
      as: admin,
      now: minutesLater(20),
    });
    await takeVocabulary(as, minutesLater(30));
    await callApi(SET_UP, {}, { as, now: minutesLater(40) });
    expect(await startGrades(as)).toEqual({ la: [7, 8], voc: [4, 5] });
  });

  test("stores nothing when the first assignment cannot be stored", async () => {
    const db = database();
    await db.$executeRaw`ALTER TABLE "Week" ADD CONSTRAINT broken CHECK (false) NOT VALID`;
    onTestFinished(
      async () => void (await db.$executeRaw`ALTER TABLE "Week" DROP CONSTRAINT broken`),
    );
    const as = await makeUser({ placedAt: null });
    await expect(setUpAccount(makeContext(as), {})).rejects.toThrow();
    expect([await startGrades(as), (await reload(as)).placed]).toEqual([{}, false]);
  });

  test("by staff sets levels only where it is asked to", async () => {
    const [learner, as] = [await makeUser(), await makeUser({ role: "admin" })];
    const grade_setup = [4, 5].map((grade) => ({
      grade,
      setSkillLevelToInit: grade === 4,
      initialSkillLevel: 2,
    }));
    const user_learning_info = [{ section_type: "ae.voc", start_grade: 4, grade_setup } as const];
    await callApi(SET_UP, { user_id: learner.id, user_learning_info }, { as });
    const where = { learnerId: learner.id };
    expect(await database().skillProgress.groupBy({ by: ["grade", "level"], where })).toEqual([
      { grade: 4, level: 2 },
    ]);
  });

  test("is refused to staff for themselves, and mini setup to anyone with a place", async () => {
    const tutor = await makeUser({ role: "tutor", toggleOverrides: { accountSetup: true } });
    expect((await callApi(SET_UP, {}, { as: tutor })).status).toBe(409);
    const student = await makeUser({ placedAt: null });
    await takeVocabulary(student);
    expect((await callApi(SET_UP, both(2), { as: student })).body.message).toBe(ALREADY_SET_UP);
  });

  test("a student cannot change the name or grade that the school gave", async () => {
    const as = await makeUser({ placedAt: null });
    await callApi(
      "/userassignment:saveSetupSelections",
      { first_name: "X", last_name: "Y", selected_grade: 0 },
      { as },
    );
    expect(await reload(as)).toMatchObject({
      firstName: "Robin",
      lastName: "Tester",
      schoolGrade: 4,
    });
  });
});

describe("sent back to the tests", () => {
  async function placedAtGrade7(role: "student" | "superStudent") {
    const learner = await makeUser({ role, placedAt: null });
    const as = await makeUser({ role: "admin" });
    const user_id = learner.id;
    const place = (minute: number) =>
      callApi(SET_UP, { user_id, ...both(7) }, { as, now: minutesLater(minute) });
    const send = (section_type: "ae.la" | "ae.voc", minute: number) =>
      callApi(
        "/userassignment:reopenPlacement",
        { user_id, section_type },
        { as, now: minutesLater(minute) },
      );
    await place(0);
    return { learner, place, send };
  }

  test("in one subject, a student is not asked to test in the other", async () => {
    const { learner, send } = await placedAtGrade7("student");
    await send("ae.voc", 10);
    const { body } = await callApi("/userassignment:getSetupPlan", {}, { as: learner });
    expect(body.plans.map(({ next_grade }) => next_grade)).toEqual([null, 4]);
    await expect(takeTest(learner, "la", { right: 0 })).rejects.toThrow("only in Vocabulary");
    await takeVocabulary(learner, minutesLater(20));
    expect(await startGrades(learner)).toEqual({ la: [7, 8], voc: [4, 5] });
    expect((await reload(learner)).placementOpen).toBe(false);
  });

  test("in one subject and then the other, a super-student's setup applies both", async () => {
    const { learner, place, send } = await placedAtGrade7("superStudent");
    await send("ae.la", 1);
    await takeTest(learner, "la", { right: 0, now: minutesLater(2) });
    await place(5);
    await send("ae.voc", 10);
    await takeVocabulary(learner, minutesLater(20));
    await send("ae.la", 30);
    await takeTest(learner, "la", { right: 17, now: minutesLater(40) });
    await callApi(SET_UP, {}, { as: learner, now: minutesLater(50) });
    expect(await startGrades(learner)).toEqual({ la: [5, 6], voc: [4, 5] });
  });

  test("in a subject never tested, setup does not bring back the other's old results", async () => {
    const { learner, place, send } = await placedAtGrade7("superStudent");
    await send("ae.voc", 10);
    await takeVocabulary(learner, minutesLater(20));
    await place(30);
    await send("ae.la", 40);
    await takeTest(learner, "la", { right: 17, now: minutesLater(50) });
    await callApi(SET_UP, {}, { as: learner, now: minutesLater(60) });
    expect(await startGrades(learner)).toEqual({ la: [5, 6], voc: [7, 8] });
  });
});

describe("a trial", () => {
  test("lasts 14 days, cannot set itself up, and is enrolled with its results after expiry", async () => {
    const manager = await makeUser({ role: "accountManager" });
    const guardian = { email: "Parent@example.org", consents: true };
    const { body: made } = await callApi(
      "/newtestuser/{type}",
      { type: "special", school_grade: 4, guardian },
      { as: manager },
    );
    expect(made).toMatchObject({
      username: expect.stringMatching(/^ag\d+$/),
      last_day: "2026-10-27",
    });
    const trial = await reload({ id: made.user_id });
    await takeVocabulary(trial);
    expect((await callApi(SET_UP, {}, { as: trial })).status).toBe(403);

    const now = minutesLater(30 * 24 * 60);
    const signIn = async (username: string) =>
      (await callApi("/userauth:login", { username, password: made.password }, { now })).body;
    expect((await signIn(made.username)).message).toContain("expired");
    const form = {
      user_id: trial.id,
      first_name: "Ana",
      last_name: "Ruiz",
      school_grade: 4,
      username: "ana.ruiz",
      organization_id: manager.organization.id,
      guardian,
    };
    const enroll = async (change = {}, as = manager) =>
      (await callApi("/enrolltestuser", { ...form, ...change }, { as, now })).status;
    const stranger = await makeUser({ role: "accountManager" });
    expect(await enroll({}, stranger)).toBe(404);
    expect(await enroll({ organization_id: stranger.organization.id })).toBe(404);
    expect(await enroll({ username: stranger.username.toUpperCase() })).toBe(409);
    expect(await enroll({ subscription_start: "2027-02-01", subscription_end: "2027-01-01" })).toBe(
      400,
    );
    expect([await enroll(), await enroll()]).toEqual([200, 409]);

    expect(await signIn("ana.ruiz")).toMatchObject({ data: { landing_page: "/home" } });
    expect(await startGrades(trial)).toEqual({ la: [4, 5], voc: [4, 5] });
    expect(await reload(trial)).toMatchObject({
      role: "student",
      placed: true,
      placementOpen: true,
    });
  });

  test("is made only by staff who may, and can be a Kindergartner", async () => {
    const make = (as: Actor) =>
      callApi("/newtestuser/{type}", { type: "regular", school_grade: 0 }, { as });
    expect((await make(await makeUser())).status).toBe(403);
    expect((await make(await makeUser({ role: "tutor" }))).status).toBe(403);
    const tutor = await makeUser({ role: "tutor", toggleOverrides: { getTestAccount: true } });
    const { body } = await make(tutor);
    expect(await reload({ id: body.user_id })).toMatchObject({
      schoolGrade: 0,
      timeAllowance: "untimed",
      username: expect.stringMatching(/^af\d+$/),
    });
    expect(
      (await callApi("/getusertestresult", { user_id: body.user_id }, { as: tutor })).status,
    ).toBe(200);
  });
});
