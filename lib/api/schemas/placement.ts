import { z } from "zod";
import { SECTION_OF, SECTION_TYPES, SUBJECT_NAMES } from "@/lib/domain/course/subjects";
import { recommendation, speedLabel } from "@/lib/domain/placement/score-test";
import { TEST_STATUSES, TEST_TYPE_CODES } from "@/lib/domain/placement/test";
import type {
  AnswerDetail,
  SubjectStanding,
  TestRecord,
  TestView,
} from "@/lib/domain/placement/views";
import type { Actor } from "@/lib/server/context";
import { success } from "../fields";
import { promptSchema, toPromptFields } from "./prompt";

const section = z.enum(SECTION_TYPES);
export const testType = z.enum(Object.values(TEST_TYPE_CODES));

/** Line breaks and the like become spaces, so a name is always one line. */
export function personName(missing: string): z.ZodType<string, string> {
  return z
    .string({ error: missing })
    .transform((name) => name.replace(/[\s\p{Cc}]+/gu, " ").trim())
    .pipe(z.string().min(1, missing).max(100, "Use at most 100 characters."));
}

export const firstName = personName("Please input your first name!");
export const lastName = personName("Please input your last name!");

export const testViewSchema = success.extend({
  phase: z.literal("test"),
  test_session_uuid: z.string(),
  test_type: testType,
  test_status: z.enum(TEST_STATUSES),
  section_type: section.describe("Of the part under way."),
  section_number: z.int(),
  grade_id: z.int(),
  reader_grade: z.int().describe("The grade whose type size and speech the learner needs."),
  limit_seconds: z.number().nullable(),
  used_seconds: z.number(),
  ran_out_of_time: z.boolean(),
  problem_number: z.int(),
  problem_count: z.int(),
  is_last_problem: z.boolean(),
  current_problem: z.int().describe("Names the problem on show. Send it back with the answer."),
  test_problem: promptSchema.nullable().describe("Null unless the clock is running."),
  exit_path: z.string(),
});

export function toTestView(view: TestView): z.input<typeof testViewSchema> {
  return {
    is_success: true,
    phase: "test",
    test_session_uuid: view.id,
    test_type: TEST_TYPE_CODES[view.type],
    test_status: view.status,
    section_type: SECTION_OF[view.section],
    section_number: view.sectionNumber,
    grade_id: view.grade,
    reader_grade: view.readerGrade,
    limit_seconds: view.limitSeconds,
    used_seconds: view.usedSeconds,
    ran_out_of_time: view.ranOutOfTime,
    problem_number: view.problemNumber,
    problem_count: view.problemCount,
    is_last_problem: view.isLastProblem,
    current_problem: view.turn,
    test_problem: view.prompt && toPromptFields(view.prompt),
    exit_path: view.exitHref,
  };
}

export const testRecordSchema = z.object({
  test_session_uuid: z.string(),
  test_group_uuid: z.string(),
  first_name: z.string(),
  last_name: z.string(),
  test_type: testType,
  section: z.string().describe("The subject's name."),
  section_type: section,
  part: z.int(),
  grade_id: z.int(),
  test_grade: z.int(),
  selected_grade: z.int(),
  account_setup_path: z.boolean(),
  start_time: z.iso.datetime(),
  test_length: z.number().describe("Minutes used."),
  resumable: z.boolean(),
  start_problem_seq: z.int().describe("How many problems are answered."),
  accuracy: z.number(),
  speed: z.number(),
  speed_label: z.string().nullable().describe("Null while open, and when untimed."),
  region: z.int().nullable().describe("Null while open, and when inconclusive."),
  recommendation: z.string().nullable(),
  next_grade: z.int().nullable(),
});

export function toTestRecord(test: TestRecord, learner: Actor): z.input<typeof testRecordSchema> {
  return {
    test_session_uuid: test.id,
    test_group_uuid: test.chainId,
    first_name: learner.firstName,
    last_name: learner.lastName,
    test_type: TEST_TYPE_CODES[test.type],
    section: SUBJECT_NAMES[test.subject],
    section_type: SECTION_OF[test.subject],
    part: test.part,
    grade_id: test.grade,
    test_grade: test.grade,
    selected_grade: test.schoolGrade,
    account_setup_path: test.fromSetup,
    start_time: test.startedAt.toISOString(),
    test_length: test.seconds / 60,
    resumable: test.status !== "ended",
    start_problem_seq: test.answered,
    accuracy: test.accuracy,
    speed: test.speed,
    speed_label:
      test.status === "ended" && test.timeFactor !== null ? speedLabel(test.speed) : null,
    region: test.region,
    recommendation: test.region === null ? null : recommendation(test.subject, test.region),
    next_grade: test.nextGrade,
  };
}

export const answerDetailSchema = z.object({
  section_type: section,
  skill_name: z.string(),
  question: z.string(),
  given_answer: z.string().nullable().describe("Null is “I don't know”."),
  correct: z.boolean(),
  correct_answer: z.string().nullable().describe("For staff only."),
  seconds: z.number(),
});

export function toAnswerDetail(detail: AnswerDetail): z.input<typeof answerDetailSchema> {
  return {
    section_type: SECTION_OF[detail.topic],
    skill_name: detail.skill,
    question: detail.question,
    given_answer: detail.given,
    correct: detail.right,
    correct_answer: detail.key,
    seconds: detail.seconds,
  };
}

export const setupPlanSchema = z.object({
  section_type: section,
  startingGrade: z.int(),
  next_grade: z.int().nullable(),
  initializations: z.array(
    z.object({ grade: z.int(), region: z.int(), level: z.union([z.int(), z.literal("Skip")]) }),
  ),
});

export function toSetupPlan({
  subject,
  plan,
  proposedGrade,
}: SubjectStanding): z.input<typeof setupPlanSchema> {
  return {
    section_type: SECTION_OF[subject],
    startingGrade: plan.startGrade,
    next_grade: proposedGrade,
    initializations: plan.grades.map(({ grade, region, skip, level }) => ({
      grade,
      region,
      level: skip ? "Skip" : level,
    })),
  };
}
