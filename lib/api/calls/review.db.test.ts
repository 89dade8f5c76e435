import { expect, it } from "vitest";
import { DRAFT_EXAMPLES } from "@/components/review/draft-examples";
import { getDiagnostics } from "@/lib/server/get-diagnostics";
import { listFaultReports } from "@/lib/server/review/fault-reports";
import { callApi } from "@/tests/support/call-api";
import { makeClass, makeContext, makeUser } from "@/tests/support/factories";
import { gradeSkills, peek } from "@/tests/support/practice";

const skill = gradeSkills("la")[0];

async function answerFirst(as, ...tries) {
  const { body } = await callApi(
    "/content:skillLearning",
    { section_type: "ae.la", grade_id: 4, skill_id: skill.id },
    { as },
  );
  const seen = await peek(body.session_uuid);
  for (const how of tries)
    await callApi(
      "/userpractice:saveUserPracticeAnswer",
      { ...seen.address, group_answer: seen[how] },
      { as },
    );
  return seen.address;
}

it("shows a teacher their school's first tries and their own learners' reports", async () => {
  const as = await makeUser({ role: "schoolTeacher" });
  const organizationId = as.organization.id;
  const [mine, other] = [await makeUser({ organizationId }), await makeUser({ organizationId })];
  await makeClass(as, [mine]);
  for (const [learner, ...tries] of [
    [mine, "wrong", "right"],
    [other, "right"],
    [await makeUser(), "right"],
    [as, "right"],
  ]) {
    const address = await answerFirst(learner, ...tries);
    if (learner !== as)
      await callApi(
        "/userpractice:reportProblem",
        { ...address, reason: "unclear", note: learner.id },
        { as: learner },
      );
  }

  const { body } = await callApi(
    "/renderingtool:getProblemBySkill",
    { skill_id: skill.id },
    { as },
  );
  const [problem] = body.exercises;
  expect(problem).toMatchObject({
    problem_id: skill.exercises[0].id,
    first_tries: 2,
    first_tries_right: 1,
  });
  const check = {
    skill_id: skill.id,
    problem_id: problem.problem_id,
    group_answer: problem.solution.response,
  };
  expect((await callApi("/renderingtool:checkAnswer", check, { as })).body.verdict.status).toBe(
    "right",
  );

  const reports = await listFaultReports(makeContext(as));
  expect(reports).toMatchObject([{ note: mine.id, problemId: problem.problem_id }]);
  const resolve = (by) =>
    callApi("/renderingtool:resolveReport", { report_id: reports[0].id }, { as: by });
  expect((await resolve(await makeUser({ role: "tutor", organizationId }))).status).toBe(404);
  await resolve(as);
  expect(await listFaultReports(makeContext(as))).toEqual([]);
});

it.each(Object.entries(DRAFT_EXAMPLES))(
  "previews and marks the example “%s”",
  async (_, source) => {
    const as = await makeUser({ role: "tutor" });
    const draft = { source, grade_id: 4 };
    const { problem } = (await callApi("/zeus:previewProblem", draft, { as })).body;
    const { body } = await callApi(
      "/zeus:checkAnswer",
      { ...draft, group_answer: problem.solution.response },
      { as },
    );
    expect(body.verdict.status).toBe("right");
  },
);

it.each([
  ["type: selection\nask: a: b", /^Line 2: /],
  ["type: pairing\nask: Match.\nhint: Look.\nwhy: So.", /^pairs: needs/],
  ["type: essay\nask: Write.\nwhy: So.", /^type: /],
  ["", /should be a set of fields|is missing/],
  ['{"problem_type": "selection"}', /^subProblemItems: is missing/],
])("names the mistake in the draft %j", async (source, mistake) => {
  const { body } = await callApi(
    "/zeus:previewProblem",
    { source, grade_id: 4 },
    { as: await makeUser({ role: "tutor" }) },
  );
  expect(body).toMatchObject({ problem: null, mistake: expect.stringMatching(mistake) });
});

it("gives diagnostics to the admin alone", async () => {
  const groups = await getDiagnostics(makeContext(await makeUser({ role: "admin" })));
  expect(groups.flatMap(({ facts }) => facts)).toContainEqual([
    "Latest migration",
    expect.stringMatching(/^\d{14}_/),
  ]);
  await expect(
    getDiagnostics(makeContext(await makeUser({ role: "lcAdmin" }))),
  ).rejects.toMatchObject({ status: 403 });
});
