import { z } from "zod";
import { GRADES } from "@/lib/domain/course/grades";
import type { ReviewedProblem } from "@/lib/domain/course/review";
import { PROGRAM_ID, SECTION_OF, SECTION_TYPES, SUBJECTS } from "@/lib/domain/course/subjects";
import { PHASES } from "@/lib/domain/practice/session";
import { REPORT_REASONS } from "@/lib/domain/practice/views";
import type { ProblemPreview } from "@/lib/domain/problems/preview";
import { reportReviewedProblem, resolveFaultReport } from "@/lib/server/review/fault-reports";
import { markDraft, MAY_PREVIEW_DRAFTS, previewDraft } from "@/lib/server/review/preview-draft";
import { markPreview } from "@/lib/server/review/preview-problem";
import { reviewSkill } from "@/lib/server/review/review-skill";
import {
  chapterOptions,
  MAY_REVIEW_PROBLEMS,
  requireProblem,
} from "@/lib/server/review/skill-problems";
import { defineCall } from "../define-call";
import { DONE, success } from "../fields";
import { gradeId, skillId } from "../schemas/course-fields";
import {
  feedbackSchema,
  promptSchema,
  responseSchema,
  solutionSchema,
  toPromptFields,
} from "../schemas/prompt";

const previewSchema = promptSchema.extend({
  hintItems: z.array(z.string()),
  solution: solutionSchema,
});

function toPreview({ prompt, hints, why, answer }: ProblemPreview): z.input<typeof previewSchema> {
  return { ...toPromptFields(prompt), hintItems: hints, solution: { why, response: answer } };
}

const reviewedSchema = previewSchema.extend({
  problem_id: z.string(),
  first_tries: z.int(),
  first_tries_right: z.int(),
});

function toReviewed(problem: ReviewedProblem): z.input<typeof reviewedSchema> {
  const { id, firstTries, firstTriesRight } = problem;
  return {
    ...toPreview(problem),
    problem_id: id,
    first_tries: firstTries,
    first_tries_right: firstTriesRight,
  };
}

const verdictReply = success.extend({
  verdict: z.union([
    z.object({ status: z.enum(["incomplete", "overAnswered"]), message: z.string() }),
    z.object({ status: z.enum(["right", "wrong"]), parts: z.array(feedbackSchema) }),
  ]),
});

const tool = { method: "POST", path: "/renderingtool", access: MAY_REVIEW_PROBLEMS } as const;
const oneProblem = z.object({ skill_id: skillId, problem_id: z.string().max(300) });

const optionTree = defineCall({
  ...tool,
  method: "GET",
  summary: "The course as a tree of sections, grades, chapters and skills.",
  params: z.object({}),
  response: success.extend({
    program_id: z.int(),
    phases: z.array(z.string()),
    sections: z.array(
      z.object({
        section_type: z.enum(SECTION_TYPES),
        grades: z.array(
          z.object({
            grade_id: z.int(),
            chapters: z.array(
              z.object({
                chapter_id: z.int(),
                chapter_name: z.string(),
                skills: z.array(z.object({ skill_id: z.string(), skill_name: z.string() })),
              }),
            ),
          }),
        ),
      }),
    ),
  }),
  run: () => ({
    is_success: true,
    program_id: PROGRAM_ID,
    phases: [...Object.values(PHASES), "test"],
    sections: SUBJECTS.map((subject) => ({
      section_type: SECTION_OF[subject],
      grades: GRADES.map((grade) => ({
        grade_id: grade,
        chapters: chapterOptions(grade, subject).map(({ id, name, skills }) => ({
          chapter_id: id,
          chapter_name: name,
          skills: skills.map((skill) => ({ skill_id: skill.id, skill_name: skill.name })),
        })),
      })),
    })),
  }),
});

const problemsBySkill = defineCall({
  ...tool,
  function: "getProblemBySkill",
  summary: "A skill's problems with their keys and first-try counts.",
  params: z.object({ skill_id: skillId }),
  response: success.extend({
    exercises: z.array(reviewedSchema),
    assisted_exercises: z.array(reviewedSchema),
    test_problems: z.array(reviewedSchema),
  }),
  async run(ctx, { skill_id }) {
    const { problems } = await reviewSkill(ctx, skill_id);
    const inPool = (pool: string): z.input<typeof reviewedSchema>[] =>
      problems.filter((problem) => problem.pool === pool).map(toReviewed);
    return {
      is_success: true,
      exercises: inPool("exercise"),
      assisted_exercises: inPool("assisted"),
      test_problems: inPool("test"),
    };
  },
});

const checkAnswer = defineCall({
  ...tool,
  function: "checkAnswer",
  summary: "Marks a response without storing anything.",
  params: oneProblem.extend({ group_answer: responseSchema }),
  response: verdictReply,
  run: (ctx, { skill_id, problem_id, group_answer }) => ({
    is_success: true,
    verdict: markPreview(requireProblem(ctx, skill_id, problem_id), group_answer),
  }),
});

const reportProblem = defineCall({
  ...tool,
  function: "reportProblem",
  summary: "Reports a problem as faulty.",
  params: oneProblem.extend({
    reason: z.enum(REPORT_REASONS),
    note: z.string().trim().max(500).default(""),
  }),
  response: success,
  async run(ctx, { skill_id, problem_id, reason, note }) {
    await reportReviewedProblem(ctx, skill_id, problem_id, { reason, note });
    return DONE;
  },
});

const resolveReport = defineCall({
  ...tool,
  function: "resolveReport",
  summary: "Marks a report of a faulty problem as dealt with.",
  params: z.object({ report_id: z.string().max(64) }),
  response: success,
  async run(ctx, { report_id }) {
    await resolveFaultReport(ctx, report_id);
    return DONE;
  },
});

const zeus = { method: "POST", path: "/zeus", access: MAY_PREVIEW_DRAFTS } as const;
const draft = z.object({
  source: z.string().max(20_000).describe("One problem, in YAML or JSON."),
  grade_id: gradeId,
});

const previewDraftCall = defineCall({
  ...zeus,
  function: "previewProblem",
  summary: "Compiles a draft problem, or names its first mistake.",
  params: draft,
  response: success.extend({ problem: previewSchema.nullable(), mistake: z.string().nullable() }),
  async run(ctx, { source, grade_id: grade }) {
    const result = await previewDraft(ctx, { source, grade });
    return typeof result === "string"
      ? { is_success: true, problem: null, mistake: result }
      : { is_success: true, problem: toPreview(result), mistake: null };
  },
});

const checkDraft = defineCall({
  ...zeus,
  function: "checkAnswer",
  summary: "Marks a response to a draft problem.",
  params: draft.extend({ group_answer: responseSchema }),
  response: verdictReply,
  run: (ctx, { source, grade_id: grade, group_answer }) => ({
    is_success: true,
    verdict: markDraft(ctx, { source, grade }, group_answer),
  }),
});

export const reviewCalls = [
  optionTree,
  problemsBySkill,
  checkAnswer,
  reportProblem,
  resolveReport,
  previewDraftCall,
  checkDraft,
];
