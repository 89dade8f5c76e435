import { expect, it } from "vitest";
import { database } from "@/lib/server/database/client";
import { newId } from "@/lib/server/ids";
import { saveStudyPlan } from "@/lib/server/progress/save-study-plan";
import { callApi } from "@/tests/support/call-api";
import { makeClass, makeSystemContext, makeUser } from "@/tests/support/factories";
import { gradeSkills, keepOnly, setLevel, storedProgress } from "@/tests/support/practice";

const skills = gradeSkills("la");
const GRADE_4 = { section_type: "ae.la", grade_id: 4 };

async function cardsOf(learner) {
  return (
    await callApi("GET /usergradeprofile/{user_id}", { user_id: learner.id }, { as: learner })
  ).body;
}

it("lists every grade from Kindergarten, with the counts at each level", async () => {
  const learner = await makeUser();
  await setLevel(learner, skills[0], 2);
  const grades = await cardsOf(learner);
  expect(grades.map((grade) => grade.grade_id)).toEqual([0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12]);
  expect(grades[4].sections).toMatchObject([
    {
      section_type: "ae.la",
      total_skill: skills.length,
      level_0: skills.length - 1,
      level_2: 1,
      disable_grade: false,
    },
    { section_type: "ae.voc", total_skill: 200, level_0: 200, projected_letter_grade: null },
  ]);
});

it("takes a skill out of the totals when it is disabled for the learner, class or organisation", async () => {
  const learner = await makeUser();
  const organizationId = learner.organization.id;
  const { id: classId } = await makeClass(await makeUser({ role: "tutor", organizationId }), [
    learner,
  ]);
  const owners = [{ learnerId: learner.id }, { classId }, { organizationId }];
  await database().disabledSkill.createMany({
    data: owners.map((owner, index) => ({ id: newId(), skillId: skills[index].id, ...owner })),
  });
  expect((await cardsOf(learner))[4].sections[0].total_skill).toBe(skills.length - 3);
  expect((await cardsOf(await makeUser()))[4].sections[0].total_skill).toBe(skills.length);
});

it("names the next skill, and says when there is none", async () => {
  const learner = await makeUser();
  const next = async () =>
    (await callApi("/nextlearningskill:userNextLearningSkill", GRADE_4, { as: learner })).body
      .skill_id;
  await keepOnly(learner, skills[5]);
  expect(await next()).toBe(skills[5].id);
  await setLevel(learner, skills[5], 1);
  expect(await next()).toBe("No next skill.");
});

it("gives word cards one a page, primary or additional", async () => {
  const as = await makeUser();
  const cards = async (params) =>
    (await callApi("/vocabularycards:getCards", { current_grade: 4, ...params }, { as })).body;
  const [, second] = gradeSkills("voc");
  expect(await cards({ page_id: 2 })).toMatchObject({ cards: [{ skill_id: second.name }] });
  expect((await cards({ keyword_type: "additional" })).pages).toBe(2);
  expect(await cards({ chapter_id: 99 })).toMatchObject({ cards: [], pages: 0 });
});

it("starts a Kindergarten learner in Kindergarten", async () => {
  const learner = await makeUser({ schoolGrade: 0, placedAt: null });
  await callApi("/userassignment:startAtSchoolGrade", {}, { as: learner });
  expect(
    await database().enrollment.findMany({
      where: { learnerId: learner.id },
      orderBy: { subject: "asc" },
    }),
  ).toMatchObject([
    { subject: "la", currentGrade: 0, stopGrade: 1, weeklyMinutes: 120 },
    { subject: "voc", currentGrade: 0, stopGrade: 1, weeklyMinutes: 60 },
  ]);
});

it("applies a plan: skips lower grades, raises levels and lowers none", async () => {
  const learner = await makeUser();
  const [known, fresh] = gradeSkills("voc");
  await setLevel(learner, known, 4);
  await saveStudyPlan(makeSystemContext(), learner, [
    { subject: "voc", startGrade: 4, grades: [{ grade: 4, skip: false, level: 2 }] },
  ]);
  expect((await storedProgress(learner, known)).level).toBe(4);
  expect((await storedProgress(learner, fresh)).level).toBe(2);
  const skipped = (await cardsOf(learner)).filter((grade) => grade.sections[1].skip_grade);
  expect(skipped.map((grade) => grade.grade_id)).toEqual([0, 1, 2, 3]);
});
