import { expect, it } from "vitest";
import { callApi } from "@/tests/support/call-api";
import { dumpTables } from "@/tests/support/database";
import { makeUser } from "@/tests/support/factories";
import { gradeSkills, peek } from "@/tests/support/practice";

async function learnerWithHistory(overrides) {
  const as = await makeUser({ placedAt: null, ...overrides });
  await callApi("/userassignment:startAtSchoolGrade", {}, { as });
  const lesson = { section_type: "ae.la", grade_id: 4, skill_id: gradeSkills("la")[0].id };
  const { address, wrong } = await peek(
    (await callApi("/content:skillLearning", lesson, { as })).body.session_uuid,
  );
  await callApi(
    "/userpractice:saveUserPracticeAnswer",
    { ...address, group_answer: wrong },
    { as },
  );
  return as;
}

it("exports one learner's rows without their password, then erases them and nobody else", async () => {
  const as = await makeUser({ role: "lcAdmin" });
  const organizationId = as.organization.id;
  const learner = await learnerWithHistory({ organizationId, lastName: "Quillfeather" });
  const classmate = await learnerWithHistory({ organizationId });

  const { body } = await callApi("GET /learnerdata/{user_id}", { user_id: learner.id }, { as });
  expect(body.tables).toMatchObject({
    User: [{ lastName: "Quillfeather" }],
    PracticeStep: [{ right: false }],
  });
  expect(JSON.stringify(body)).not.toMatch(new RegExp(`argon2|${classmate.id}`));

  const erase = (username) =>
    callApi("/learnerdata:eraseLearner", { user_id: learner.id, username }, { as });
  expect((await erase(classmate.username)).status).toBe(400);
  expect((await erase(learner.username)).status).toBe(200);
  const left = await dumpTables();
  expect(JSON.stringify(left)).not.toMatch(
    new RegExp(`Quillfeather|${learner.id}|${learner.username}`),
  );
  expect(left['"PracticeStep"']).toEqual([expect.stringContaining(classmate.id)]);
});
