import { z } from "zod";
import { MEMBER_ROLES } from "@/lib/domain/access/roles";
import { subjectOf } from "@/lib/domain/course/subjects";
import type { ProblemAction } from "@/lib/domain/practice/apply-action";
import { REPORT_REASONS } from "@/lib/domain/practice/views";
import { requireSelf } from "@/lib/server/access/require-self";
import type { Context } from "@/lib/server/context";
import { notFound } from "@/lib/server/errors";
import { actOnProblem } from "@/lib/server/practice/act-on-problem";
import { openSession } from "@/lib/server/practice/open-session";
import { reportProblemInSession } from "@/lib/server/practice/report-problem";
import { reportWhereabouts } from "@/lib/server/practice/report-whereabouts";
import { type Desk, deskRead } from "@/lib/server/practice/session-store";
import { defineCall } from "../define-call";
import { DONE, success, userId } from "../fields";
import {
  gradeId,
  programId,
  sectionType,
  skillId,
  wholeNumber,
  workPath,
} from "../schemas/course-fields";
import {
  actionReplySchema,
  lessonSchema,
  lessonStage,
  setSchema,
  toActionReply,
  toLesson,
  toSet,
} from "../schemas/practice";
import { responseSchema } from "../schemas/prompt";

const access = { roles: MEMBER_ROLES };
const opening = z.object({
  user_id: userId,
  program_id: programId,
  section_type: sectionType,
  path: workPath,
});
const inSession = z.object({ user_id: userId, session_uuid: z.string().max(64) });
const onProblem = inSession.extend({ problem_id: wholeNumber(0, 99) });

const skillLearning = defineCall({
  method: "POST",
  path: "/content",
  function: "skillLearning",
  isDefault: true,
  summary: "Starts or resumes a skill's lesson.",
  access,
  params: opening.extend({ grade_id: gradeId, skill_id: skillId }),
  response: lessonSchema,
  async run(ctx, { user_id, section_type, grade_id: grade, skill_id: skillId, path }) {
    requireSelf(ctx, user_id);
    const view = await openSession(ctx, {
      kind: "learning",
      subject: subjectOf(section_type),
      grade,
      skillId,
      path,
    });
    if (!view?.lesson) throw notFound("Skill");
    return toLesson(view, view.lesson);
  },
});

const takeProficiency = defineCall({
  method: "POST",
  path: "/proficiency",
  function: "takeProficiency",
  summary: "Starts or resumes a proficiency set.",
  access,
  params: opening.extend({ current_grade: gradeId }),
  response: setSchema,
  async run(ctx, { user_id, section_type, current_grade: grade, path }) {
    requireSelf(ctx, user_id);
    return toSet(
      await openSession(ctx, {
        kind: "proficiency",
        subject: subjectOf(section_type),
        grade,
        path,
      }),
    );
  },
});

const takeAfficiency = defineCall({
  method: "POST",
  path: "/afficiency",
  summary: "Starts or resumes an afficiency set. The server chooses the mix of skills.",
  access,
  params: opening.extend({ grade_id: gradeId }),
  response: setSchema,
  async run(ctx, { user_id, section_type, grade_id: grade, path }) {
    requireSelf(ctx, user_id);
    return toSet(
      await openSession(ctx, { kind: "afficiency", subject: subjectOf(section_type), grade, path }),
    );
  },
});

async function act(
  ctx: Context,
  { user_id, session_uuid, problem_id }: z.output<typeof onProblem>,
  action: ProblemAction,
  desk: Desk | null,
): Promise<z.input<typeof actionReplySchema>> {
  requireSelf(ctx, user_id);
  return toActionReply(
    await actOnProblem(ctx, { sessionId: session_uuid, slot: problem_id }, action, desk),
  );
}

const problemCall = {
  method: "POST",
  path: "/userpractice",
  access,
} as const;

const actionCall = {
  ...problemCall,
  response: actionReplySchema,
  readAhead: (params: z.output<typeof onProblem>) =>
    deskRead(params.session_uuid, params.problem_id),
};

const saveAnswer = defineCall({
  ...actionCall,
  function: "saveUserPracticeAnswer",
  summary: "Marks and stores a response. Verdicts, levels and times sent with it are ignored.",
  params: onProblem.extend({
    group_answer: responseSchema,
    try: z
      .int()
      .min(1)
      .optional()
      .describe("From 1. A try that is already stored is not marked again."),
  }),
  run: (ctx, params, _exchange, desk) =>
    act(
      ctx,
      params,
      { type: "answer", response: params.group_answer, tryNumber: params.try },
      desk,
    ),
});

const problemShown = defineCall({
  ...actionCall,
  function: "problemShown",
  summary: "Starts a problem's clock. Only the first report counts.",
  params: onProblem,
  run: (ctx, params, _exchange, desk) => act(ctx, params, { type: "shown" }, desk),
});

const getHint = defineCall({
  ...actionCall,
  function: "getHint",
  summary: "Records and returns the next hint, or all of them up to a number.",
  params: onProblem.extend({ up_to: z.int().min(1).optional() }),
  run: (ctx, params, _exchange, desk) =>
    act(ctx, params, { type: "hint", upTo: params.up_to }, desk),
});

const showSolution = defineCall({
  ...actionCall,
  function: "showSolution",
  summary: "After two wrong tries, closes the problem and returns its solution.",
  params: onProblem,
  run: (ctx, params, _exchange, desk) => act(ctx, params, { type: "reveal" }, desk),
});

const reportProblem = defineCall({
  ...problemCall,
  function: "reportProblem",
  summary: "Tells staff that a problem is faulty.",
  params: onProblem.extend({
    reason: z.enum(REPORT_REASONS),
    note: z.string().trim().max(500).default(""),
  }),
  response: success,
  async run(ctx, { user_id, session_uuid, problem_id, reason, note }) {
    requireSelf(ctx, user_id);
    await reportProblemInSession(
      ctx,
      { sessionId: session_uuid, slot: problem_id },
      { reason, note },
    );
    return DONE;
  },
});

const learningUpdateIndex = defineCall({
  ...problemCall,
  function: "learningUpdateIndex",
  summary: "Keeps the learner's place in a lesson.",
  params: inSession.extend({
    stage: lessonStage
      .optional()
      .describe("The demo, an assisted exercise's problem_id, or the exercises."),
    demo_status: z
      .object({
        currentStep: z.int().min(0).max(99).optional(),
        demoComplete: z.boolean().optional(),
      })
      .default({}),
  }),
  response: success,
  async run(ctx, { user_id, session_uuid, stage, demo_status: demo }) {
    requireSelf(ctx, user_id);
    await reportWhereabouts(ctx, session_uuid, {
      stage,
      demoStep: demo.currentStep,
      demoDone: demo.demoComplete,
    });
    return DONE;
  },
});

const saveActivity = defineCall({
  method: "POST",
  path: "/useractivity",
  function: "saveUserActivityData",
  summary: "Says that the session's tab was hidden or shown, so that only visible time counts.",
  access,
  passive: true,
  params: inSession.extend({ hidden: z.boolean().default(false) }),
  response: success,
  async run(ctx, { user_id, session_uuid, hidden }) {
    requireSelf(ctx, user_id);
    await reportWhereabouts(ctx, session_uuid, { tabHidden: hidden });
    return DONE;
  },
});

export const practiceCalls = [
  skillLearning,
  takeProficiency,
  takeAfficiency,
  saveAnswer,
  problemShown,
  getHint,
  showSolution,
  reportProblem,
  learningUpdateIndex,
  saveActivity,
];
