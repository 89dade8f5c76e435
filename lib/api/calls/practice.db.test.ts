import { beforeEach, describe, expect, it } from "vitest";
import { database } from "@/lib/server/database/client";
import { updateGradeRecord } from "@/lib/server/progress/update-grade-record";
import { callApi } from "@/tests/support/call-api";
import { makeClass, makeUser, minutesLater, NOW } from "@/tests/support/factories";
import { gradeSkills, keepOnly, peek, setLevel, storedProgress } from "@/tests/support/practice";

const ANSWER = "/userpractice:saveUserPracticeAnswer";
const skill = gradeSkills("la")[0];
const word = gradeSkills("voc")[0];
const placeOf = ({ subject, grade }) => ({
  section_type: `ae.${subject}`,
  grade_id: grade,
  current_grade: grade,
});
const secondsLater = (seconds) => minutesLater(seconds / 60);

let learner;
beforeEach(async () => {
  learner = await makeUser();
});

const send = async (name, params, now = NOW) =>
  (await callApi(name, params, { as: learner, now })).body;
const startLesson = (taught) =>
  send("/content:skillLearning", { ...placeOf(taught), skill_id: taught.id });
const startSet = (asked) => send("/proficiency:takeProficiency", placeOf(asked));

async function answer({ session_uuid }, how, now = NOW) {
  const seen = await peek(session_uuid);
  const tries = seen.session.slots[seen.address.problem_id].tries;
  return send(ANSWER, { ...seen.address, group_answer: seen[how], try: tries + 1 }, now);
}

describe("a lesson", () => {
  it("is what /content gives when no function is named", async () => {
    expect(await send("/content", { ...placeOf(skill), skill_id: skill.id })).toMatchObject({
      program_id: 20,
      skill_id: skill.id,
      demos: [{ problem_tag: "demo" }],
      exercises: [{ problem_tag: "exercise" }],
    });
  });

  it("passes on three of four, reaches level 1 and offers the next skill", async () => {
    const lesson = await startLesson(skill);
    await answer(lesson, "right");
    await answer(lesson, "wrong");
    await answer(lesson, "right");
    expect((await answer(lesson, "right")).report).toBeNull();
    const last = await answer(lesson, "right");
    expect(last.marks).toEqual([true, false, true, true]);
    expect(last.report).toMatchObject({
      learning_pass: true,
      next_skill: { skill_id: gradeSkills("la")[1].id },
    });
    expect(await storedProgress(learner, skill)).toMatchObject({ level: 1, recentValues: [] });
  });

  it("ends after ten misses, flags the skill and lowers no level", async () => {
    await setLevel(learner, skill, 2);
    const lesson = await startLesson(skill);
    let reply;
    for (let problem = 0; problem < 10; problem++) {
      await answer(lesson, "wrong");
      reply = await answer(lesson, "right");
    }
    expect(reply.report).toMatchObject({ learning_pass: false });
    expect(await storedProgress(learner, skill)).toMatchObject({
      level: 2,
      stuck: true,
      firstTries: 10,
    });
    const again = await peek((await startLesson(skill)).session_uuid);
    expect(again.problem.id).toBe(skill.exercises[10].id);
  });

  it("gives each hint only when asked, and does not count assisted exercises", async () => {
    const lesson = await startLesson(skill);
    const { problem, address, right } = await peek(lesson.session_uuid, 0);
    expect(JSON.stringify(lesson)).not.toContain(problem.hints[0]);
    expect((await send("/userpractice:getHint", address)).problem.hintItems).toEqual([
      problem.hints[0],
    ]);
    expect(
      (await send("/userpractice:getHint", { ...address, up_to: 9 })).problem.hintItems,
    ).toEqual(problem.hints);
    expect(await send(ANSWER, { ...address, group_answer: right })).toMatchObject({
      marks: [],
      problem: { status: "right" },
    });
    const hints = await database().practiceStep.count({
      where: { learnerId: learner.id, kind: "hint" },
    });
    expect(hints).toBe(problem.hints.length);
  });

  it("offers the solution only after two wrong tries", async () => {
    const lesson = await startLesson(skill);
    const { address, problem, right } = await peek(lesson.session_uuid);
    expect((await answer(lesson, "wrong")).problem).toMatchObject({
      solution: null,
      can_show_solution: false,
    });
    expect((await callApi("/userpractice:showSolution", address, { as: learner })).status).toBe(
      409,
    );
    expect((await answer(lesson, "wrong")).problem).toMatchObject({
      solution: null,
      can_show_solution: true,
    });
    const reply = await send("/userpractice:showSolution", address);
    expect(reply.problem.solution).toEqual({ why: problem.why, response: right });
    expect(reply.next_problem.problem_id).toBe(address.problem_id + 1);
  });

  it("charges nothing for an incomplete response, and ignores the browser's verdict", async () => {
    const lesson = await startLesson(skill);
    const { address, wrong } = await peek(lesson.session_uuid);
    expect(await send(ANSWER, { ...address, group_answer: [] })).toMatchObject({
      not_marked: { status: "incomplete" },
      problem: { tries: 0, feedback: null },
    });
    const boast = { first_time_correct: 1, learning_pass: true, skill_end_level: 4 };
    expect((await send(ANSWER, { ...address, ...boast, group_answer: wrong })).marks).toEqual([
      false,
    ]);
    expect(await storedProgress(learner, skill)).toMatchObject({ level: 0, firstTries: 1 });
  });

  it("resumes where it was, and will not show a later problem", async () => {
    const lesson = await startLesson(skill);
    const { session_uuid } = lesson;
    await send("/userpractice:learningUpdateIndex", {
      session_uuid,
      stage: "exercises",
      demo_status: { demoComplete: true },
    });
    await answer(lesson, "right");
    const { problem } = await answer(lesson, "wrong");
    expect(await startLesson(skill)).toMatchObject({
      session_uuid,
      stage: "exercises",
      marks: [true, false],
      exercises: [problem],
    });
    const ahead = { session_uuid, problem_id: problem.problem_id + 1 };
    expect((await callApi("/userpractice:problemShown", ahead, { as: learner })).status).toBe(409);
  });

  it("counts about five minutes for three of work, fifteen hidden and two more", async () => {
    const { session_uuid } = await startLesson(skill);
    const step = (minute) =>
      send("/userpractice:learningUpdateIndex", { session_uuid }, minutesLater(minute));
    const hide = (minute, hidden) =>
      send("/useractivity:saveUserActivityData", { session_uuid, hidden }, minutesLater(minute));
    for (const minute of [1, 2]) await step(minute);
    await hide(3, true);
    await hide(18, false);
    for (const minute of [19, 20]) await step(minute);
    expect((await peek(session_uuid)).session.activeSeconds).toBe(300);
  });

  it("is refused in a locked grade", async () => {
    await updateGradeRecord(database(), learner.id, skill, { locked: true });
    expect(await startLesson(skill)).toMatchObject({
      is_success: false,
      message: "Your teacher has locked this grade.",
    });
  });

  it("works in Kindergarten", async () => {
    const lesson = await startLesson(gradeSkills("la", 0)[0]);
    expect(lesson).toMatchObject({ grade_id: 0, number_of_correct_in_a_row: 2 });
    await answer(lesson, "right");
    expect((await answer(lesson, "right")).report.learning_pass).toBe(true);
  });
});

describe("a proficiency set", () => {
  it("says so when there is nothing to ask", async () => {
    expect(await startSet(skill)).toMatchObject({ session_uuid: null, problems: [] });
  });

  it("asks six skills, and the others next time", async () => {
    const skills = gradeSkills("la").slice(0, 8);
    for (const each of skills) await setLevel(learner, each, 1);
    const set = await startSet(skill);
    let reply;
    for (let problem = 0; problem < 6; problem++) reply = await answer(set, "right");
    expect(reply.report.levelChangeReport.map((row) => row.levelTo)).toEqual([2, 2, 2, 2, 2, 2]);
    expect((await startSet(skill)).problems[0].skill_id).toBe(skills[6].id);
  });

  it("stores a drop with the answer, before the set ends", async () => {
    await setLevel(learner, skill, 3);
    await answer(await startSet(skill), "wrong");
    expect(await storedProgress(learner, skill)).toMatchObject({ level: 2, recentValues: [0] });
  });

  it("counts one attempt for the same answer sent at once and again later", async () => {
    await setLevel(learner, skill, 1);
    const { address, right } = await peek((await startSet(skill)).session_uuid);
    const submit = () => send(ANSWER, { ...address, group_answer: right, try: 1 });
    const replies = [...(await Promise.all([submit(), submit(), submit()])), await submit()];
    for (const reply of replies) expect(reply).toEqual(replies[0]);
    expect(await storedProgress(learner, skill)).toMatchObject({ level: 2, firstTries: 1 });
    expect(await database().practiceStep.count({ where: { learnerId: learner.id } })).toBe(1);
  });

  it("keeps the first tab's answer when a second tab sends another for the same try", async () => {
    await setLevel(learner, skill, 2);
    const { address, right, wrong } = await peek((await startSet(skill)).session_uuid);
    await send(ANSWER, { ...address, group_answer: wrong, try: 1 });
    const second = await send(ANSWER, { ...address, group_answer: right, try: 1 });
    expect(second.problem).toMatchObject({ tries: 1, group_answer: wrong, status: "open" });
  });

  it("starts one session for a double click", async () => {
    await setLevel(learner, skill, 1);
    const [first, second] = await Promise.all([startSet(skill), startSet(skill)]);
    expect(second.session_uuid).toBe(first.session_uuid);
  });

  it.each([
    ["standard", 3, 182, 4],
    ["standard", 3, 183, 3],
    ["double", 3, 362, 4],
    ["untimed", 3, 900, 4],
    ["standard", 2, 900, 3],
  ])(
    "with %s time at level %i, an answer after %i s ends on level %i",
    async (timeAllowance, level, seconds, after) => {
      learner = await makeUser({ timeAllowance });
      await setLevel(learner, skill, level);
      const set = await startSet(skill);
      const { address } = await peek(set.session_uuid);
      await send("/userpractice:problemShown", address, secondsLater(60));
      await send("/userpractice:problemShown", address, secondsLater(120));
      await answer(set, "right", secondsLater(60 + seconds));
      expect((await storedProgress(learner, skill)).level).toBe(after);
    },
  );
});

it.each([
  ["skill", skill, 3],
  ["word", word, 4],
])("takes a %s from new to Proficient and through an afficiency set", async (_, taught, sets) => {
  await keepOnly(learner, taught);
  const lesson = await startLesson(taught);
  while (!(await answer(lesson, "right")).report);
  for (let count = 0; count < sets; count++) {
    expect((await callApi("/afficiency", placeOf(taught), { as: learner })).status).toBe(409);
    await answer(await startSet(taught), "right");
  }
  const review = await send("/afficiency", placeOf(taught));
  await answer(review, "wrong");
  const { report } = await answer(review, "right");
  const projected = { 3: 64.29, 4: 66.67 }[sets];
  expect(report).toMatchObject({
    highest_score: 100,
    projected_score: projected,
    goal_score: 98,
    goal_letter: "A+",
  });
  expect((await storedProgress(learner, taught)).level).toBe(sets + 1);
});

it("lets nobody else act in a learner's session, not even their teacher", async () => {
  const { address, right } = await peek((await startLesson(skill)).session_uuid);
  const teacher = await makeUser({
    role: "schoolTeacher",
    organizationId: learner.organization.id,
  });
  await makeClass(teacher, [learner]);
  for (const as of [await makeUser(), teacher]) {
    for (const user_id of [undefined, learner.id]) {
      expect(
        (await callApi(ANSWER, { ...address, user_id, group_answer: right }, { as })).status,
      ).toBe(404);
    }
  }
  expect(await storedProgress(learner, skill)).toBeNull();
});
