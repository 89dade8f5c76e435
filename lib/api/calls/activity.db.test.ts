import { beforeAll, expect, it } from "vitest";
import { callApi } from "@/tests/support/call-api";
import { makeClass, makeUser, minutesLater } from "@/tests/support/factories";
import { gradeSkills } from "@/tests/support/practice";

// 23:30 on the 13th in Los Angeles, and already the 14th in UTC.
const LATE = new Date("2026-10-14T06:30:00Z");
const [skill] = gradeSkills("la");
let teacher, ana, zed;

beforeAll(async () => {
  teacher = await makeUser({ role: "schoolTeacher" });
  const organizationId = teacher.organization.id;
  ana = await makeUser({ organizationId, firstName: "Ana" });
  zed = await makeUser({ organizationId, firstName: "Zed" });
  const stranger = await makeUser({ organizationId, firstName: "Abe" });
  await makeClass(teacher, [ana, zed]);
  for (const as of [ana, zed, stranger]) {
    const lesson = { section_type: "ae.la", grade_id: 4, skill_id: skill.id };
    const { session_uuid } = (await callApi("/content:skillLearning", lesson, { as, now: LATE }))
      .body;
    await callApi(
      "/userpractice:learningUpdateIndex",
      { session_uuid },
      { as, now: minutesLater(1, LATE) },
    );
  }
});

const activity = async (as, params) =>
  (await callApi("/useractivity:getUserActivity", params, { as })).body;

it("lists sessions by the school's own days", async () => {
  expect(
    (await activity(ana, { startTime: "2026-10-13", endTime: "2026-10-13" })).data,
  ).toMatchObject([
    {
      loc_start_time: "2026-10-13 23:30",
      duration: 60,
      path: null,
      skill_id: skill.id,
      phase: "LEARNING_SESSION",
    },
  ]);
  expect(
    (await activity(teacher, { user_id: ana.id, startTime: "2026-10-14", endTime: "2026-10-16" }))
      .data,
  ).toEqual([]);
});

it.each([
  ["2026-04-14", "2026-10-14", undefined],
  ["2026-04-13", "2026-10-14", "Please select date range of 6 months or less"],
  ["2026-10-14", "2026-10-17", "Please choose dates no more than two days ahead."],
])("from %s to %s says %s", async (startTime, endTime, message) => {
  expect((await activity(ana, { startTime, endTime })).message).toBe(message);
});

it("filters the teacher's own learners by role or first letter", async () => {
  const list = async (role) =>
    (await callApi("/useractivity:getUserListByRole", { role }, { as: teacher })).body;
  expect((await list("student")).data).toHaveLength(2);
  expect((await list("a")).data).toMatchObject([{ _id: ana.id }]);
  expect((await list("%")).data).toEqual([]);
  expect((await list("wizard")).message).toBe("role is not correct!");
});

it("totals each day over the teacher's own learners", async () => {
  const range = { start_date: "2026-10-13", end_date: "2026-10-13" };
  const { body } = await callApi("/useractivity:getUserDailyActivity", range, { as: teacher });
  expect(body.data).toEqual([{ day: "2026-10-13", users: 2, sessions: 2, seconds: 120 }]);
});
