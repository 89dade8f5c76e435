import { expect, test } from "vitest";
import { callApi } from "@/tests/support/call-api";
import { makeClass, makeOrganization, makeUser } from "@/tests/support/factories";
import { makeStudent, makeStudents, setHighestScore } from "@/tests/support/peers";

const HONORS = "/honorsChartWithGoal:getUserHonorsChartWithGoal";
const section_type = "ae.la";

test.each([
  [0, "Now: 40.00 in Kindergarten. By Nov 5, 2026, Honors: 75.00 in Kindergarten."],
  [12, "High Honors: 9"],
])("the honors chart of grade %i is drawn from the learner's weeks", async (schoolGrade, said) => {
  const as = await makeStudent({ schoolGrade });
  await setHighestScore(as, 40);
  const { body } = await callApi(HONORS, { section_type, options: { width: 500 } }, { as });
  const svg = atob(body.honors_chart);
  expect(body.summary).toContain(said);
  expect(svg).toMatch(/^<svg [^>]*viewBox="0 0 500 600"/);
  expect(svg).not.toMatch(/NaN|undefined/);
  expect(body.table.rows).toHaveLength(5);
});

test("the progress chart swaps reversed days, and refuses days and learners out of range", async () => {
  const learner = await makeStudent();
  const as = await makeUser({ role: "tutor", organizationId: learner.organization.id });
  const plot = (start_time: string, end_time: string, caller = as) =>
    callApi(
      "/userprogresschart:getUserProgressPlot",
      { user_id: learner.id, section_type, start_time, end_time },
      { as: caller },
    );
  expect((await plot("2026-10-01", "2026-10-14")).status).toBe(404);
  await makeClass(as, [learner]);
  const { body } = await plot("2017-08-01", "2026-10-15T08:00:00-07:00");
  expect(body.table.rows).toEqual([["Oct 14, 2026", "Grade 4", "0.00", "0%"]]);
  expect((await plot("2026-10-15", "2017-08-01")).body).toEqual(body);
  expect(atob((await plot("2020-01-01", "2020-01-01")).body.progress_chart)).not.toContain("NaN");
  for (const day of ["2017-07-31", "2026-10-16", "2026-02-30", "soon"]) {
    expect((await plot(day, "2026-10-14")).status).toBe(400);
  }
  expect((await plot("2026-10-01", "2026-10-14", learner)).status).toBe(403);
});

test("a position in grade needs a crowd of ten, and names nobody", async () => {
  const organizationId = (await makeOrganization()).id;
  const as = await makeStudent({ organizationId, toggleOverrides: { myPosition: true } });
  await setHighestScore(as, 60);
  const spread = async () =>
    (await callApi("/datastore/progress", { grade: 4, product_id: 20, section_type }, { as })).body
      .data;
  await makeStudents(organizationId, 8);
  expect(await spread()).toEqual([]);
  await makeStudents(organizationId, 1);
  expect((await spread()).filter(({ count }) => count > 0)).toEqual([
    { label: "Grade 4, 0–25", count: 9, is_mine: false },
    { label: "Grade 4, 50–75", count: 1, is_mine: true },
  ]);
});
