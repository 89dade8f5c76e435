import { z } from "zod";
import { MEMBER_ROLES, ROLES, STAFF_ROLES } from "@/lib/domain/access/roles";
import { subjectOf } from "@/lib/domain/course/subjects";
import type { SubjectPlan } from "@/lib/domain/practice/study-plan";
import { getPlacement } from "@/lib/server/placement/get-placement";
import { reopenPlacement } from "@/lib/server/placement/reopen-placement";
import { saveProfile } from "@/lib/server/placement/save-profile";
import { setUpAccount } from "@/lib/server/placement/set-up-account";
import { defineCall } from "../define-call";
import { DONE, recordId, success, userId } from "../fields";
import { gradeId, sectionType, wholeNumber } from "../schemas/course-fields";
import { firstName, lastName, setupPlanSchema, toSetupPlan } from "../schemas/placement";

const gradeSetup = z.object({
  grade: gradeId,
  skipGrade: z.boolean().default(false),
  setSkillLevelToInit: z.boolean().default(true).describe("False leaves the levels as they are."),
  initialSkillLevel: wholeNumber(0, 4).default(0),
  goalScore: z.coerce.number<string | number>().min(1).max(100).optional(),
});

const learningInfo = z.object({
  section_type: sectionType,
  start_grade: gradeId,
  weekly_time: wholeNumber(10, 600).optional().describe("Minutes."),
  grade_setup: z.array(gradeSetup).max(13).default([]),
});

function toPlan(info: z.output<typeof learningInfo>): SubjectPlan {
  return {
    subject: subjectOf(info.section_type),
    startGrade: info.start_grade,
    weeklyMinutes: info.weekly_time,
    grades: info.grade_setup.map((each) => ({
      grade: each.grade,
      skip: each.skipGrade,
      level: each.setSkillLevelToInit ? each.initialSkillLevel : 0,
      goal: each.goalScore,
    })),
  };
}

const profile = defineCall({
  method: "POST",
  path: "/userassignment",
  function: "saveSetupSelections",
  summary: "Saves the caller's name and school grade, where the school has not set them.",
  access: { roles: ROLES, toggle: "accountSetup" },
  params: z.object({
    first_name: firstName.optional(),
    last_name: lastName.optional(),
    selected_grade: gradeId,
  }),
  response: success,
  async run(ctx, { first_name, last_name, selected_grade }) {
    await saveProfile(ctx, {
      firstName: first_name,
      lastName: last_name,
      schoolGrade: selected_grade,
    });
    return DONE;
  },
});

const plan = defineCall({
  method: "POST",
  path: "/userassignment",
  function: "getSetupPlan",
  summary: "The study plan that a learner's tests give, for each subject.",
  access: { roles: ROLES },
  params: z.object({ user_id: userId }),
  response: success.extend({ plans: z.array(setupPlanSchema) }),
  async run(ctx, params) {
    const { standings } = await getPlacement(ctx, params.user_id);
    return { is_success: true, plans: Object.values(standings).map(toSetupPlan) };
  },
});

const setUp = defineCall({
  method: "POST",
  path: "/userassignment",
  function: "upsertUserLearningInfo",
  summary: "Saves a study plan with its levels and first assignment, in one transaction.",
  access: { roles: MEMBER_ROLES },
  params: z.object({
    user_id: userId,
    user_learning_info: z
      .array(learningInfo)
      .min(1)
      .max(2)
      .optional()
      .describe(
        "Left out, the plan comes from the tests. A learner can give only a mini setup's grade.",
      ),
  }),
  response: success,
  async run(ctx, params) {
    await setUpAccount(ctx, {
      userId: params.user_id,
      plans: params.user_learning_info?.map(toPlan),
    });
    return DONE;
  },
});

const reopen = defineCall({
  method: "POST",
  path: "/userassignment",
  function: "reopenPlacement",
  summary: "Sends a learner to the placement tests afresh, in one subject or both.",
  access: { roles: STAFF_ROLES },
  params: z.object({ user_id: recordId, section_type: sectionType.optional() }),
  response: success,
  async run(ctx, { user_id, section_type }) {
    await reopenPlacement(ctx, {
      userId: user_id,
      subject: section_type && subjectOf(section_type),
    });
    return DONE;
  },
});

export const setupCalls = [profile, plan, setUp, reopen];
