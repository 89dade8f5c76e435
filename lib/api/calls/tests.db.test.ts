import { describe, expect, test } from "vitest";
import { GRADES } from "@/lib/domain/course/grades";
import { allSlots } from "@/lib/domain/placement/test";
import { rightResponse } from "@/lib/domain/problems/model-responses";
import type { ProblemResponse } from "@/lib/domain/problems/prompt";
import { problemVersion } from "@/lib/server/course/problem-versions";
import { database } from "@/lib/server/database/client";
import { sweep } from "@/lib/server/jobs/sweep";
import { offeredGrades } from "@/lib/server/placement/load-standings";
import { callApi, tokenFor } from "@/tests/support/call-api";
import { makeClass, makeSystemContext, makeUser, minutesLater } from "@/tests/support/factories";
import { problemOnShow, storedTest, takeTest } from "@/tests/support/placement";
import type { CallParams } from "../call-types";

const DAY = 86_400;
const after = (seconds: number) => minutesLater(seconds / 60);

type Start = Partial<CallParams<"/testsession:startTest">>;

async function begin(start: Start = {}, user: Parameters<typeof makeUser>[0] = {}) {
  const learner = await makeUser({ placedAt: null, ...user });
  const started = await callApi(
    "/testsession:startTest",
    { section_type: "ae.voc", ...start },
    { as: learner },
  );
  const id = started.body.test.test_session_uuid;
  const params = { test_session_uuid: id };
  const act = async (name: "ping" | "pause" | "resume" | "finish", seconds: number) =>
    (await callApi(`/testsession:${name}Test`, params, { as: learner, now: after(seconds) })).body;
  const answer = (turn: number, seconds: number, group_answer: ProblemResponse | null = null) =>
    callApi(
      "/savetestanswer",
      { ...params, current_problem: turn, session_problem_results: { group_answer } },
      { as: learner, now: after(seconds) },
    );
  return { learner, id, params, act, answer, first: await act("resume", 0) };
}

describe("the clock", () => {
  test("a reload after 60 seconds leaves 180, on the same problem", async () => {
    const { act, first } = await begin();
    expect(await act("resume", 60)).toMatchObject({
      limit_seconds: 240,
      used_seconds: 60,
      test_problem: first.test_problem,
    });
  });

  test("the time allowance scales the limit, and Kindergarten has none", async () => {
    expect((await begin({}, { timeAllowance: "timeAndAHalf" })).first.limit_seconds).toBe(360);
    expect((await begin({}, { schoolGrade: 0 })).first).toMatchObject({
      limit_seconds: null,
      grade_id: 0,
    });
  });

  test("a paused test hides its problem, and resumes with its time and another problem", async () => {
    const { id, act, answer } = await begin();
    const before = await problemOnShow(id);
    expect(await act("pause", 30)).toMatchObject({ test_status: "paused", test_problem: null });
    expect(await act("resume", DAY)).toMatchObject({ used_seconds: 30, problem_number: 1 });
    expect((await problemOnShow(id)).skillId).not.toBe(before.skillId);
    expect((await answer(0, DAY + 1)).body.problem_number).toBe(1);
  });

  test("two minutes of silence pause it as of the last ping", async () => {
    const { act } = await begin();
    await act("ping", 20);
    expect(await act("ping", 140)).toMatchObject({ test_status: "paused", used_seconds: 20 });
  });

  test("an answer that waited out a drop counts, even past the limit, but no further one", async () => {
    const { id, act, answer } = await begin();
    for (const seconds of [100, 200, 235]) await act("ping", seconds);
    expect((await answer(0, 255)).body.test_status).toBe("ended");
    await answer(1, 256);
    expect(await storedTest(id)).toMatchObject({ answered: 1, seconds: 240 });
  });

  test("Language Skills times out into Reading, whose clock waits for the learner", async () => {
    const { act, first } = await begin({ section_type: "ae.la" });
    expect(first).toMatchObject({ section_type: "ae.ls", limit_seconds: 360, problem_count: 12 });
    for (const seconds of [100, 200, 300]) await act("ping", seconds);
    expect(await act("ping", 361)).toMatchObject({
      test_status: "ready",
      ran_out_of_time: true,
      test_problem: null,
    });
    expect(await act("resume", 900)).toMatchObject({
      section_type: "ae.rc",
      limit_seconds: 840,
      used_seconds: 0,
      problem_count: 8,
    });
  });

  test("a test that nobody returns to is paused, then ended and reported, once", async () => {
    const manager = await makeUser({ role: "accountManager", email: "m@example.org" });
    const { id, answer } = await begin({}, { accountManagerId: manager.id });
    for (let turn = 0; turn < 6; turn++) await answer(turn, turn + 1);
    await sweep(makeSystemContext({ now: after(6 * DAY) }));
    expect((await storedTest(id)).status).toBe("paused");
    for (const extra of [10, 20]) await sweep(makeSystemContext({ now: after(7 * DAY + extra) }));
    expect(await storedTest(id)).toMatchObject({ status: "ended", answered: 6, region: 6 });
    expect(await database().mail.count({ where: { testId: id } })).toBe(1);
  });

  test("pings keep a sign-in alive only while a timed test runs", async () => {
    for (const [timeAllowance, status] of [
      ["standard", 200],
      ["untimed", 401],
    ] as const) {
      const { learner, params } = await begin(
        { test_type: "english_test", test_length: 30 },
        { timeAllowance },
      );
      const token = await tokenFor(learner);
      const statuses = [];
      for (let seconds = 110; seconds < 22 * 60; seconds += 110) {
        statuses.push(
          (await callApi("/testsession:pingTest", params, { token, now: after(seconds) })).status,
        );
      }
      expect(statuses.at(-1)).toBe(status);
    }
  });
});

describe("answers", () => {
  test("the same answer twice is stored once, and no reply holds a verdict or key", async () => {
    const { id, answer, learner, params } = await begin();
    const response = rightResponse(await problemOnShow(id));
    const replies = await Promise.all([answer(0, 5, response), answer(0, 5, response)]);
    expect(replies.map(({ body }) => body.problem_number)).toEqual([2, 2]);
    expect(JSON.stringify(replies[0].body)).not.toMatch(/"(correct|right|why|hints|reason)"/);
    expect((await callApi("/testresult", params, { as: learner })).status).toBe(409);
    const { body } = await callApi("/getusertestresult", {}, { as: learner });
    expect(body.tests).toMatchObject([{ resumable: true, start_problem_seq: 1, accuracy: 0 }]);
  });

  test("an incomplete answer is refused and costs nothing", async () => {
    const { answer, act } = await begin();
    expect(await answer(0, 5, [[]])).toMatchObject({
      status: 400,
      body: { message: "Your answer is incomplete." },
    });
    expect((await act("ping", 6)).problem_number).toBe(1);
  });

  test("only the learner can act, and only they and their staff see the details", async () => {
    const learner = await makeUser({ placedAt: null });
    const params = { test_session_uuid: (await takeTest(learner, "voc", { right: 15 })).id };
    const [teacher, stranger] = [
      await makeUser({ role: "tutor" }),
      await makeUser({ role: "tutor" }),
    ];
    await makeClass(teacher, [learner]);
    expect((await callApi("/testsession:pingTest", params, { as: teacher })).status).toBe(404);
    expect((await callApi("/testresult", params, { as: stranger })).status).toBe(404);

    const own = (await callApi("/testresult", params, { as: learner })).body.test_result;
    expect(own).toMatchObject({ accuracy: 0.75, speed: 3, region: 3, next_grade: 5 });
    expect(own.table_data.filter((row) => row.correct)).toHaveLength(15);
    expect(own.table_data.filter((row) => row.correct_answer)).toEqual([]);
    const [row] = (await callApi("/testresult", params, { as: teacher })).body.test_result
      .table_data;
    expect(row?.correct_answer).toBe(row?.given_answer);
  });
});

describe("starting", () => {
  test("a second start gives the open test, and a placed student may not start one", async () => {
    const { learner, id } = await begin();
    const start = (params: Start, as = learner) =>
      callApi("/testsession:startTest", { section_type: "ae.voc", ...params }, { as });
    expect((await start({})).body.test.test_session_uuid).toBe(id);
    expect((await start({ grade_id: 3 })).status).toBe(409);
    expect((await start({ first_name: "  " })).body.message).toContain(
      "Please input your first name!",
    );
    expect((await start({ test_type: "mini_test" })).body.message).toContain(
      "Please input problem count!",
    );
    expect((await start({}, await makeUser())).status).toBe(403);
  });

  test("the reply has the name just given, and calls no open or untimed test slow", async () => {
    const as = await makeUser({ role: "test", firstName: "", lastName: "", schoolGrade: 0 });
    const start = { section_type: "ae.voc", first_name: "Al", last_name: "Bo" } as const;
    const { test: open } = (await callApi("/testsession:startTest", start, { as })).body;
    expect(open).toMatchObject({ first_name: "Al", section: "Vocabulary", speed_label: null });
    await takeTest(as, "voc", { right: 20 });
    const { tests } = (await callApi("/getusertestresult", {}, { as })).body;
    expect(tests).toMatchObject([{ region: 1, speed_label: null }]);
  });

  test("a retest uses the other form", async () => {
    const trial = await makeUser({ role: "test" });
    const ids = async () =>
      allSlots((await takeTest(trial, "la", { right: 0, stopAfter: 0, grade: 4 })).progress).map(
        (slot) => slot.problemId,
      );
    expect(new Set([...(await ids()), ...(await ids())]).size).toBe(40);
  });

  test("every grade on offer has full tests, with no typing for a Kindergartner", async () => {
    for (const grade_id of offeredGrades("la")) {
      for (const section_type of ["ae.la", "ae.voc"] as const) {
        const { id } = await begin({ section_type, grade_id }, { schoolGrade: 0 });
        const slots = allSlots((await storedTest(id)).progress);
        expect(slots, `${section_type} ${grade_id}`).toHaveLength(20);
        for (const { problemHash } of slots) {
          expect(JSON.stringify(await problemVersion(database(), problemHash))).not.toContain(
            '"kind":"typed"',
          );
        }
      }
    }
    const as = await makeUser({ placedAt: null });
    for (const grade_id of GRADES.filter((grade) => !offeredGrades("la").includes(grade))) {
      const { body } = await callApi(
        "/testsession:startTest",
        { section_type: "ae.la", grade_id },
        { as },
      );
      expect(body.message).toBe("We are Sorry! No problems to start the test");
    }
  });

  test("English and mini tests run for their length or count, and place nobody", async () => {
    expect((await begin({ test_type: "english_test", test_length: 45 })).first.limit_seconds).toBe(
      2700,
    );
    const learner = await makeUser({ placedAt: null });
    const mini = await takeTest(learner, "la", {
      right: 10,
      shape: { type: "miniTest", count: 10 },
    });
    expect(mini).toMatchObject({ answered: 10, accuracy: 1, region: 1, nextGrade: null });
    expect(await database().enrollment.count({ where: { learnerId: learner.id } })).toBe(0);
  });
});
