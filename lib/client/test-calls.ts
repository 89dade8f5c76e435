import { SECTION_OF, type Subject, subjectOf } from "@/lib/domain/course/subjects";
import {
  type SectionKind,
  TEST_TYPE_CODES,
  TEST_TYPES,
  type TestShape,
} from "@/lib/domain/placement/test";
import type { AnswerDetail, TestView } from "@/lib/domain/placement/views";
import type { ProblemResponse } from "@/lib/domain/problems/prompt";
import { call, type CallReply } from "./call";
import { readPrompt } from "./practice-replies";

const SECTION_KINDS = {
  "ae.la": "la",
  "ae.ls": "language",
  "ae.rc": "reading",
  "ae.voc": "voc",
} as const satisfies Record<string, SectionKind>;

export interface TestOrder {
  subject: Subject;
  shape?: TestShape;
  grade?: number;
  fromSetup: boolean;
  firstName?: string;
  lastName?: string;
  schoolGrade?: number;
}

/** Returns the address of the test's screen. */
export async function startTest({
  shape = { type: "diagnostic" },
  ...order
}: TestOrder): Promise<string> {
  const reply = await call("/testsession:startTest", {
    section_type: SECTION_OF[order.subject],
    test_type: TEST_TYPE_CODES[shape.type],
    test_length: "minutes" in shape ? shape.minutes : undefined,
    problem_count: "count" in shape ? shape.count : undefined,
    grade_id: order.grade,
    account_setup_path: order.fromSetup,
    first_name: order.firstName,
    last_name: order.lastName,
    selected_grade: order.schoolGrade,
  });
  return reply.test_path;
}

function readView(reply: CallReply<"/savetestanswer">): TestView {
  return {
    id: reply.test_session_uuid,
    type: TEST_TYPES.find((type) => TEST_TYPE_CODES[type] === reply.test_type) ?? "diagnostic",
    subject: subjectOf(reply.section_type),
    grade: reply.grade_id,
    readerGrade: reply.reader_grade,
    status: reply.test_status,
    section: SECTION_KINDS[reply.section_type],
    sectionNumber: reply.section_number,
    limitSeconds: reply.limit_seconds,
    usedSeconds: reply.used_seconds,
    ranOutOfTime: reply.ran_out_of_time,
    problemNumber: reply.problem_number,
    problemCount: reply.problem_count,
    isLastProblem: reply.is_last_problem,
    turn: reply.current_problem,
    prompt: reply.test_problem && readPrompt(reply.test_problem),
    exitHref: reply.exit_path,
  };
}

export type TestCommand = "ping" | "pause" | "resume" | "finish";

export async function commandTest(testId: string, command: TestCommand): Promise<TestView> {
  return readView(await call(`/testsession:${command}Test`, { test_session_uuid: testId }));
}

export interface TestAnswerJob {
  turn: number;
  /** Null is "I don't know". */
  response: ProblemResponse | null;
}

export async function sendTestAnswer(
  testId: string,
  { turn, response }: TestAnswerJob,
): Promise<TestView> {
  return readView(
    await call("/savetestanswer", {
      test_session_uuid: testId,
      current_problem: turn,
      session_problem_results: { group_answer: response },
    }),
  );
}

export async function fetchAnswerDetails(testId: string): Promise<Omit<AnswerDetail, "topic">[]> {
  const reply = await call("/testresult", { test_session_uuid: testId });
  return reply.test_result.table_data.map((row) => ({
    skill: row.skill_name,
    question: row.question,
    given: row.given_answer,
    right: row.correct,
    key: row.correct_answer,
    seconds: row.seconds,
  }));
}
