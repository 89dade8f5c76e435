import { parse } from "csv-parse/sync";
import { describe, expect, it } from "vitest";
import { describeResponse } from "@/lib/domain/problems/describe";
import { wrongResponse } from "@/lib/domain/problems/model-responses";
import { progressSummary } from "@/lib/domain/reports/progress";
import { seededRandom } from "@/lib/domain/random";
import { makeClassroom } from "@/tests/support/classroom";
import { makeClass, makeContext, makeUser, minutesLater, NOW } from "@/tests/support/factories";
import { gradeSkills, peek, setLevel } from "@/tests/support/practice";
import { requireClass } from "../access/class-scope";
import { database } from "../database/client";
import { newId } from "../ids";
import { actOnProblem } from "../practice/act-on-problem";
import { openSession } from "../practice/open-session";
import { saveStudyPlan } from "../progress/save-study-plan";
import { assignSkill } from "../weeks/assign-skill";
import { classCohort, learnerCohort } from "./cohort";
import { exportAnswers, exportClassReport } from "./export-report";
import { getAnswerReplay } from "./get-answer-replay";
import { getHelpReport } from "./get-help-report";
import { getMasteryGrid } from "./get-mastery-grid";
import { getOverview } from "./get-overview";
import { getPlacementReport } from "./get-placement-report";
import { getProgressReports } from "./get-progress-reports";
import { getWeekReport } from "./get-week-report";
import { listAnswers } from "./list-answers";

const [skill, otherSkill] = gradeSkills("la");
const daysLater = (days: number) => minutesLater(days * 24 * 60);

function place(learner, startGrade = 4) {
  const plans = ["la", "voc"].map((subject) => ({ subject, startGrade, grades: [] }));
  return saveStudyPlan(makeContext(learner), learner, plans);
}

async function placedClass() {
  const room = await makeClassroom();
  await place(room.ada);
  await place(room.ben);
  return room;
}

async function open({ teacher, classId }, now = NOW) {
  const ctx = makeContext(teacher, { now });
  return [ctx, await classCohort(ctx, await requireClass(ctx, classId))] as const;
}

/** Misses every exercise of the lesson at the first try. */
async function failLesson(learner, now = NOW) {
  const ctx = makeContext(learner, { now });
  const { id: sessionId } = await openSession(ctx, {
    kind: "learning",
    subject: "la",
    grade: 4,
    skillId: skill.id,
  });
  const given = [];
  for (let ended = false; !ended;) {
    const { address, problem, right } = await peek(sessionId);
    const at = { sessionId, slot: address.problem_id };
    const wrong = wrongResponse(problem, seededRandom(1));
    await actOnProblem(ctx, at, { type: "answer", response: wrong, tryNumber: 1 });
    const reply = await actOnProblem(ctx, at, { type: "answer", response: right, tryNumber: 2 });
    given.push({
      ...at,
      wrong,
      text: describeResponse(problem, wrong, "report"),
      prompt: reply.problem.prompt,
    });
    ended = Boolean(reply.report);
  }
  return given;
}

describe("a failed lesson", () => {
  it("makes a group with the answers given, which lasts into the next week", async () => {
    const room = await placedClass();
    const [adas, bens] = [await failLesson(room.ada), await failLesson(room.ben)];
    await assignSkill(makeContext(room.teacher), { learnerIds: [room.ada.id], skillId: skill.id });

    const { groups } = await getHelpReport(...(await open(room)));
    expect(groups).toHaveLength(1);
    const [{ members, latest, common, assignedIds }] = groups;
    expect(members.map(({ name, concern }) => `${name} ${concern}`)).toEqual([
      "Ben Liu stuck",
      "Ada Okafor stuck",
    ]);
    expect(latest.map(({ given }) => given)).toEqual([bens.at(-1).text, adas.at(-1).text]);
    expect(common.learners).toBe(2);
    for (const answers of [adas, bens])
      expect(answers.map(({ text }) => text)).toContain(common.given);
    expect(assignedIds).toEqual([room.ada.id]);

    const nextWeek = await open(room, daysLater(5));
    expect((await getHelpReport(...nextWeek)).groups[0].members).toHaveLength(2);
    expect((await getWeekReport(...nextWeek)).rows[0].week).toMatchObject({
      monday: "2026-10-19",
      firstTries: 0,
    });
    expect((await getWeekReport(...nextWeek, "2026-10-18")).rows[0].week).toMatchObject({
      monday: "2026-10-12",
      firstTries: 10,
    });
  });

  it("can be read answer by answer as it was shown, by the learner's staff alone", async () => {
    const { teacher, ada, ben } = await placedClass();
    const given = await failLesson(ada);
    const ctx = makeContext(teacher);
    const second = await listAnswers(
      ctx,
      await learnerCohort(ctx, ada),
      { wrongOnly: true },
      { page: 2, size: 6 },
    );
    expect(second.rows.map((row) => row.given)).toEqual(
      given
        .slice(0, 4)
        .map(({ text }) => text)
        .reverse(),
    );
    expect(second.hasMore).toBe(false);

    const [{ sessionId, slot, prompt, wrong }] = given;
    const address = { learnerId: ada.id, sessionId, slot };
    expect(await getAnswerReplay(ctx, address)).toMatchObject({
      prompt,
      tries: [{ response: wrong, right: false }, { right: true }],
    });

    const colleague = makeContext(
      await makeUser({ role: "schoolTeacher", organizationId: teacher.organization.id }),
    );
    await expect(getAnswerReplay(colleague, address)).rejects.toMatchObject({ status: 404 });
    await expect(exportAnswers(colleague, ada.id, {})).rejects.toMatchObject({ status: 404 });
    await expect(getAnswerReplay(ctx, { ...address, learnerId: ben.id })).rejects.toMatchObject({
      status: 404,
    });
    await expect(getAnswerReplay(makeContext(ada), address)).rejects.toMatchObject({ status: 403 });
  });
});

it("keeps the chosen week in range, and refuses what is not a day", async () => {
  const report = await open(await placedClass(), daysLater(7));
  expect((await getWeekReport(...report, "1999-01-01")).monday).toBe("2026-10-12");
  expect((await getWeekReport(...report, "2099-01-01")).monday).toBe("2026-10-19");
  await expect(getWeekReport(...report, "2026-02-30")).rejects.toMatchObject({ status: 400 });
});

it("shows levels and disabled skills in the grid and in the family's report", async () => {
  const room = await placedClass();
  await setLevel(room.ada, skill, 4);
  await setLevel(room.ben, skill, 2);
  await database().disabledSkill.create({
    data: { id: newId(), classId: room.classId, skillId: otherSkill.id },
  });
  const { text } = await exportClassReport(makeContext(room.teacher), room.classId, "skills", {});
  expect(parse(text, { bom: true, columns: true })).toMatchObject([
    { "First name": "Ben", [skill.name]: "Level 2", [otherSkill.name]: "Disabled" },
    { "First name": "Ada", [skill.name]: "Proficient", [otherSkill.name]: "Disabled" },
  ]);
  const [, adas] = await getProgressReports(...(await open(room)));
  expect(adas.subjects[0]).toMatchObject({
    proficient: 1,
    skillCount: gradeSkills("la").length - 1,
    mastered: [{ id: skill.id }],
  });
  expect(progressSummary(adas)).toBe("Ada has not answered any problems in these weeks.");
});

it("reports on a Kindergarten class in which one learner is not placed", async () => {
  const room = await makeClassroom({ schoolGrade: 0, placedAt: null });
  await place(room.ben, 0);
  const report = await open(room);
  expect(await getMasteryGrid(...report, {})).toMatchObject({
    grade: 0,
    rows: [{ workingGrade: 0 }, { workingGrade: null }],
  });
  expect(await getPlacementReport(...report)).toMatchObject([
    { name: "Ada Okafor", status: "notStarted" },
    { name: "Ben Liu", status: "placed", startGrades: { la: 0, voc: 0 } },
  ]);
  const head = await makeUser({ role: "lcAdmin", organizationId: room.teacher.organization.id });
  expect(await getOverview(makeContext(head))).toMatchObject({
    learners: 2,
    unplaced: 1,
    teachers: 1,
    classes: [{ learners: 2, assigned: 1 }],
  });
});

it.each(["week", "skills", "placement"])(
  "exports any name as text in the %s report",
  async (report) => {
    const plain = ['Zoë "Zo", Jr.', "Two\r\nLines", "<b>Bold</b>"];
    const formulas = ["=1+1", "+1", "-1", "@SUM(A1)", "\t=1"];
    const teacher = await makeUser({ role: "schoolTeacher" });
    const learners = [];
    for (const [index, firstName] of [...plain, ...formulas].entries()) {
      const learner = await makeUser({
        organizationId: teacher.organization.id,
        lastName: `${index}`,
      });
      learners.push(
        await database().user.update({ where: { id: learner.id }, data: { firstName } }),
      );
    }
    const { id } = await makeClass(teacher, learners);
    const { text } = await exportClassReport(makeContext(teacher), id, report, {});
    expect(text.startsWith("\uFEFF")).toBe(true);
    expect(parse(text, { bom: true, columns: true }).map((row) => row["First name"])).toEqual([
      ...plain,
      ...formulas.map((name) => `'${name}`),
    ]);
  },
);
