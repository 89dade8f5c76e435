import { beforeEach, expect, it } from "vitest";
import { database } from "@/lib/server/database/client";
import { disabledSkillIds } from "@/lib/server/progress/load-progress";
import { callApi } from "@/tests/support/call-api";
import { makeClass, makeUser } from "@/tests/support/factories";
import { gradeSkills } from "@/tests/support/practice";

const CHAPTER = { section_type: "ae.la", grade: 0, chapter: 1 };
const chapterIds = gradeSkills("la", 0)
  .filter((skill) => skill.chapter === 1)
  .map(({ id }) => id);
const [first, second] = chapterIds;

let teacher, member, outsider, class_id;
beforeEach(async () => {
  teacher = await makeUser({ role: "schoolTeacher" });
  const organizationId = teacher.organization.id;
  [member, outsider] = [await makeUser({ organizationId }), await makeUser({ organizationId })];
  class_id = (await makeClass(teacher, [member])).id;
});

const flip = (params, as = teacher) =>
  callApi("/disableskill:enableOrDisableSkill", { ...CHAPTER, ...params }, { as });
const offFor = async (learner) => [...(await disabledSkillIds(database(), learner))].sort();

it("flips a skill for a class, and for nobody outside it", async () => {
  await flip({ class_id, skill_ids: [first] });
  expect([await offFor(member), await offFor(outsider)]).toEqual([[first], []]);
  await flip({ class_id, skill_ids: [first] });
  expect(await offFor(member)).toEqual([]);
});

it("switches a whole chapter, and a learner's own switch cannot undo their class's", async () => {
  const params = { ...CHAPTER, class_id, enable_all_skills: false };
  await callApi("/disableskill:enableOrDisableAllSkillsByChapter", params, { as: teacher });
  await flip({ user_id: member.id, skill_ids: [second], enable: true });
  const { body } = await callApi(
    "/disableskill:getDisabledSkillsByChapter",
    { ...CHAPTER, user_id: member.id },
    { as: teacher },
  );
  expect(body.disabled_skills).toEqual(chapterIds);
});

it("lets only an admin switch for the organisation", async () => {
  expect((await flip({ skill_ids: [first] })).status).toBe(400);
  await flip(
    { skill_ids: [first] },
    await makeUser({ role: "lcAdmin", organizationId: teacher.organization.id }),
  );
  expect([await offFor(outsider), await offFor(await makeUser())]).toEqual([[first], []]);
});

it("changes nothing for an unknown skill or a learner out of scope", async () => {
  expect((await flip({ class_id, skill_ids: [first, "nothing"] })).status).toBe(404);
  expect((await flip({ user_id: outsider.id, skill_ids: [first] })).status).toBe(404);
  expect([await offFor(member), await offFor(outsider)]).toEqual([[], []]);
});
