// Practice sessions as calls spell them. lib/client/practice-calls.ts reads them back.
import { z } from "zod";
import { PROGRAM_ID, SECTION_OF, SECTION_TYPES } from "@/lib/domain/course/subjects";
import { PHASES } from "@/lib/domain/practice/session";
import type {
  ActionReply,
  AfficiencySummary,
  LevelChange,
  ProblemState,
  SessionReport,
  SessionView,
} from "@/lib/domain/practice/views";
import { success } from "../fields";
import {
  demoStepSchema,
  feedbackSchema,
  promptSchema,
  responseSchema,
  solutionSchema,
  toPromptFields,
} from "./prompt";
import { toWordCard, wordCardSchema } from "./word-card";

const levelChangeSchema = z.object({
  levelFrom: z.int(),
  levelTo: z.int(),
  from_second_try: z.boolean(),
  to_second_try: z.boolean(),
});

function toLevelChange({ from, to }: LevelChange): z.input<typeof levelChangeSchema> {
  return {
    levelFrom: from.level,
    levelTo: to.level,
    from_second_try: from.makeUp,
    to_second_try: to.makeUp,
  };
}

const problemSchema = promptSchema.extend({
  problem_id: z.int().describe("Names the problem within its session."),
  problem_tag: z.literal("exercise"),
  _id: z.string().nullable().describe("The course's id, with the show_problem_id toggle."),
  skill_id: z.string().nullable().describe("Null for a word in a set."),
  skill_name: z.string().nullable(),
  user_skill_level: z.int(),
  hint_count: z.int(),
  hintItems: z.array(z.string()).describe("Only the hints that have been asked for."),
  tries: z.int(),
  group_answer: responseSchema.nullable(),
  feedback: z.array(feedbackSchema).nullable(),
  status: z.enum(["open", "right", "revealed"]),
  can_show_solution: z.boolean(),
  solution: solutionSchema.nullable(),
  specified_time: z.number().nullable().describe("Minutes; null where no timer shows."),
  elapsed_seconds: z.number(),
  first_try: levelChangeSchema
    .extend({ first_time_correct: z.boolean(), answer_overtime: z.boolean() })
    .nullable(),
});

function toProblem(state: ProblemState): z.input<typeof problemSchema> {
  const { firstTry, timer } = state;
  return {
    problem_id: state.slot,
    problem_tag: "exercise",
    _id: state.contentId,
    skill_id: state.skill?.id ?? null,
    skill_name: state.skill?.name ?? null,
    user_skill_level: state.level,
    hint_count: state.hintCount,
    hintItems: state.hints,
    tries: state.tries,
    group_answer: state.response,
    feedback: state.feedback,
    status: state.status,
    can_show_solution: state.canReveal,
    solution: state.solution,
    specified_time: timer && timer.limitSeconds / 60,
    elapsed_seconds: timer?.elapsedSeconds ?? 0,
    first_try: firstTry && {
      first_time_correct: firstTry.correct,
      answer_overtime: firstTry.late,
      ...toLevelChange(firstTry),
    },
    ...toPromptFields(state.prompt),
  };
}

const marks = z.array(z.boolean()).describe("Whether each exercise so far was first-time correct.");
export const lessonStage = z.union([z.enum(["demo", "exercises"]), z.int().min(0).max(99)]);

const sessionSchema = success.extend({
  session_uuid: z.string(),
  program_id: z.int(),
  phase: z.enum(PHASES),
  section_type: z.enum(SECTION_TYPES),
  grade_id: z.int(),
  path: z.int().nullable(),
  user_starting_score: z.number(),
  problem_count: z.int(),
  marks,
});

const currentOnly = "The current problem alone; the reply that closes it carries the next.";

export const setSchema = z.union([
  sessionSchema.extend({ problems: z.tuple([problemSchema]).describe(currentOnly) }),
  success.extend({ session_uuid: z.null(), message: z.string(), problems: z.array(z.never()) }),
]);

export const lessonSchema = sessionSchema.extend({
  skill_id: z.string(),
  skill_name: z.string(),
  chapter_id: z.int(),
  user_skill_level: z.int(),
  number_of_correct_in_a_row: z.int(),
  stage: lessonStage,
  demo_status: z.object({ currentStep: z.int(), demoComplete: z.boolean() }),
  demos: z.array(
    z.object({
      demo_id: z.int(),
      problem_tag: z.literal("demo"),
      problemItems: z.array(demoStepSchema),
      short_demo_info: z.object({ short_demo: z.boolean(), steps: z.array(z.int()) }),
      demo_video_url: z.string().nullable(),
    }),
  ),
  card: wordCardSchema.nullable(),
  assisted_exercises: z.array(problemSchema),
  exercises: z.tuple([problemSchema]).describe(currentOnly),
});

function toSession(view: SessionView): z.input<typeof sessionSchema> {
  return {
    is_success: true,
    session_uuid: view.id,
    program_id: PROGRAM_ID,
    phase: PHASES[view.kind],
    section_type: SECTION_OF[view.subject],
    grade_id: view.grade,
    path: view.path,
    user_starting_score: view.startScore,
    problem_count: view.length,
    marks: view.marks,
  };
}

export function toSet(view: SessionView | null): z.input<typeof setSchema> {
  if (view) return { ...toSession(view), problems: [toProblem(view.current)] };
  const message = "There are no skills available for the Proficiency Session";
  return { is_success: true, session_uuid: null, message, problems: [] };
}

export function toLesson(
  view: SessionView,
  lesson: NonNullable<SessionView["lesson"]>,
): z.input<typeof lessonSchema> {
  const demo = {
    demo_id: 1,
    problem_tag: "demo" as const,
    problemItems: lesson.demo,
    short_demo_info: { short_demo: lesson.quickSteps.length > 0, steps: lesson.quickSteps },
    demo_video_url: lesson.video,
  };
  return {
    ...toSession(view),
    skill_id: lesson.skillId,
    skill_name: lesson.skillName,
    chapter_id: lesson.chapter,
    user_skill_level: lesson.level,
    number_of_correct_in_a_row: lesson.streak,
    stage: lesson.stage,
    demo_status: { currentStep: lesson.demoStep, demoComplete: lesson.demoDone },
    demos: lesson.demo.length > 0 ? [demo] : [],
    card: lesson.card && toWordCard(lesson.card, view.grade),
    assisted_exercises: lesson.assisted.map(toProblem),
    exercises: [toProblem(view.current)],
  };
}

export const summarySchema = z.object({
  highest_score: z.number(),
  projected_score: z.number(),
  goal_score: z.number(),
  goal_letter: z.string(),
});

export function toSummary({
  highestScore,
  score,
  goal,
  goalLetter,
}: AfficiencySummary): z.input<typeof summarySchema> {
  return {
    highest_score: highestScore,
    projected_score: score,
    goal_score: goal,
    goal_letter: goalLetter,
  };
}

const reportSchema = z.discriminatedUnion("phase", [
  z.object({
    phase: z.literal(PHASES.learning),
    learning_pass: z.boolean(),
    next_skill: z.object({ skill_id: z.string(), skill_name: z.string() }).nullable(),
  }),
  z.object({
    phase: z.literal(PHASES.proficiency),
    levelChangeReport: z.array(
      levelChangeSchema.extend({ skill_id: z.string(), skill_name: z.string() }),
    ),
    has_more: z.boolean(),
  }),
  summarySchema.extend({ phase: z.literal(PHASES.afficiency) }),
]);

function toReport(report: SessionReport): z.input<typeof reportSchema> {
  switch (report.kind) {
    case "learning": {
      const next = report.nextSkill && {
        skill_id: report.nextSkill.id,
        skill_name: report.nextSkill.name,
      };
      return { phase: PHASES.learning, learning_pass: report.passed, next_skill: next };
    }
    case "proficiency":
      return {
        phase: PHASES.proficiency,
        levelChangeReport: report.changes.map((change) => ({
          ...toLevelChange(change),
          skill_id: change.skillId,
          skill_name: change.skillName,
        })),
        has_more: report.hasMore,
      };
    case "afficiency":
      return { phase: PHASES.afficiency, ...toSummary(report) };
  }
}

export const actionReplySchema = success.extend({
  not_marked: z
    .object({ status: z.enum(["incomplete", "overAnswered"]), message: z.string() })
    .nullable()
    .describe("Why a response was not marked. It cost nothing."),
  problem: problemSchema,
  marks,
  next_problem: problemSchema.nullable(),
  report: reportSchema.nullable(),
});

export function toActionReply(reply: ActionReply): z.input<typeof actionReplySchema> {
  return {
    is_success: true,
    not_marked: reply.unmarkable,
    problem: toProblem(reply.problem),
    marks: reply.marks,
    next_problem: reply.next && toProblem(reply.next),
    report: reply.report && toReport(reply.report),
  };
}
