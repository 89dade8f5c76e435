import { z } from "zod";
import { ROLES } from "@/lib/domain/access/roles";
import { subjectOf } from "@/lib/domain/course/subjects";
import { testLink } from "@/lib/domain/placement/links";
import {
  ENGLISH_TEST_MINUTES,
  MINI_TEST_COUNTS,
  type TestShape,
} from "@/lib/domain/placement/test";
import { requireSelf } from "@/lib/server/access/require-self";
import type { Context } from "@/lib/server/context";
import { badRequest } from "@/lib/server/errors";
import { actOnTest, type TestAction } from "@/lib/server/placement/act-on-test";
import { getTestResult } from "@/lib/server/placement/get-test-result";
import { listTests, TESTS_PER_PAGE } from "@/lib/server/placement/list-tests";
import { startTest } from "@/lib/server/placement/start-test";
import { noteActivity } from "@/lib/server/sign-in/activity";
import { defineCall } from "../define-call";
import { recordId, success, userId } from "../fields";
import { gradeId, programId, sectionType, wholeNumber } from "../schemas/course-fields";
import {
  answerDetailSchema,
  firstName,
  lastName,
  testRecordSchema,
  testType,
  testViewSchema,
  toAnswerDetail,
  toTestRecord,
  toTestView,
} from "../schemas/placement";
import { responseSchema } from "../schemas/prompt";

const access = { roles: ROLES };
const oneTest = z.object({ user_id: userId, test_session_uuid: recordId });

const configuration = z.object({
  user_id: userId,
  program_id: programId,
  first_name: firstName.optional(),
  last_name: lastName.optional(),
  selected_grade: gradeId.optional().describe("The school grade."),
  grade_id: gradeId.optional().describe("The grade to test. Defaults to the one proposed."),
  section_type: sectionType,
  test_type: testType.default("diagnostic"),
  test_length: wholeNumber(1, 60).optional().describe("Minutes, for an english_test."),
  problem_count: wholeNumber(1, 60).optional().describe("For a mini_test."),
  account_setup_path: z.boolean().default(false),
});

function shapeOf(params: z.output<typeof configuration>): TestShape {
  if (params.test_type === "diagnostic") return { type: "diagnostic" };
  if (params.test_type === "english_test") {
    const minutes = ENGLISH_TEST_MINUTES.find((each) => each === params.test_length);
    if (minutes) return { type: "englishTest", minutes };
    throw badRequest(`Please input test length! Choose from ${ENGLISH_TEST_MINUTES.join(", ")}.`);
  }
  const count = MINI_TEST_COUNTS.find((each) => each === params.problem_count);
  if (count) return { type: "miniTest", count };
  throw badRequest(`Please input problem count! Choose from ${MINI_TEST_COUNTS.join(", ")}.`);
}

const start = defineCall({
  method: "POST",
  path: "/testsession",
  function: "startTest",
  summary: "Makes a test, or returns the open one. Its clock starts with resumeTest.",
  access,
  params: configuration,
  response: success.extend({ test: testRecordSchema, test_path: z.string() }),
  async run(ctx, params) {
    requireSelf(ctx, params.user_id);
    const test = await startTest(ctx, {
      subject: subjectOf(params.section_type),
      shape: shapeOf(params),
      grade: params.grade_id,
      fromSetup: params.account_setup_path,
      firstName: params.first_name,
      lastName: params.last_name,
      schoolGrade: params.selected_grade,
    });
    return {
      is_success: true,
      test: toTestRecord(test, test.learner),
      test_path: testLink(test.id),
    };
  },
});

async function act(
  ctx: Context,
  params: z.output<typeof oneTest>,
  action: TestAction,
): Promise<z.input<typeof testViewSchema>> {
  requireSelf(ctx, params.user_id);
  return toTestView(await actOnTest(ctx, params.test_session_uuid, action));
}

const onSession = {
  method: "POST",
  path: "/testsession",
  access,
  params: oneTest,
  response: testViewSchema,
} as const;

const ping = defineCall({
  ...onSession,
  function: "pingTest",
  summary: "Says that the test is still on screen, and returns its state.",
  passive: true,
  async run(ctx, params) {
    const view = await act(ctx, params, { type: "ping" });
    // An untimed test left on screen must not keep its learner signed in for ever.
    if (view.test_status === "running" && view.limit_seconds !== null) await noteActivity(ctx);
    return view;
  },
});

const resume = defineCall({
  ...onSession,
  function: "resumeTest",
  summary: "Starts the clock of a new part, or of a paused test with a fresh problem.",
  run: (ctx, params) => act(ctx, params, { type: "resume" }),
});

const pause = defineCall({
  ...onSession,
  function: "pauseTest",
  summary: "Stops the clock, for up to seven days.",
  run: (ctx, params) => act(ctx, params, { type: "pause" }),
});

const finish = defineCall({
  ...onSession,
  function: "finishTest",
  summary: "Ends the test with the answers given so far.",
  run: (ctx, params) => act(ctx, params, { type: "finish" }),
});

const saveAnswer = defineCall({
  ...onSession,
  path: "/savetestanswer",
  summary: "Stores one answer and returns the next problem, with no verdict. Safe to repeat.",
  params: oneTest.extend({
    current_problem: wholeNumber(0, 99_999),
    session_problem_results: z.object({
      group_answer: responseSchema.nullable().describe("Null is “I don't know”."),
    }),
  }),
  run: (ctx, params) =>
    act(ctx, params, {
      type: "answer",
      turn: params.current_problem,
      response: params.session_problem_results.group_answer,
    }),
});

const result = defineCall({
  method: "POST",
  path: "/testresult",
  summary: "An ended test's result, with each answer.",
  access,
  params: oneTest,
  response: success.extend({
    test_result: testRecordSchema.extend({ table_data: z.array(answerDetailSchema) }),
  }),
  async run(ctx, params) {
    const { test, learner, answers } = await getTestResult(ctx, params.test_session_uuid);
    const table_data = answers.map(toAnswerDetail);
    return { is_success: true, test_result: { ...toTestRecord(test, learner), table_data } };
  },
});

const history = defineCall({
  method: "POST",
  path: "/getusertestresult",
  summary: "A learner's tests, newest first.",
  access,
  params: z.object({
    user_id: userId,
    tests_per_page: wholeNumber(1, 100).default(TESTS_PER_PAGE),
    page_id: wholeNumber(1, 99_999).default(1),
    account_setup_path: z.boolean().default(false).describe("Only the diagnostic tests."),
  }),
  response: success.extend({ tests: z.array(testRecordSchema), pages: z.int() }),
  async run(ctx, params) {
    const { learner, tests, pageCount } = await listTests(ctx, {
      userId: params.user_id,
      page: params.page_id,
      perPage: params.tests_per_page,
      diagnosticOnly: params.account_setup_path,
    });
    return {
      is_success: true,
      tests: tests.map((test) => toTestRecord(test, learner)),
      pages: pageCount,
    };
  },
});

export const testCalls = [start, ping, resume, pause, finish, saveAnswer, result, history];
