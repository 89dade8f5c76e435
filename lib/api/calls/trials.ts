import { z } from "zod";
import { MANAGER_ROLES, STAFF_ROLES, TEST_ACCOUNT_TYPES } from "@/lib/domain/access/roles";
import { createTrial } from "@/lib/server/trials/create-trial";
import { enrollTrial } from "@/lib/server/trials/enroll-trial";
import { defineCall } from "../define-call";
import { day, recordId, success, username } from "../fields";
import { gradeId } from "../schemas/course-fields";
import { personName } from "../schemas/placement";

const name = personName("Required");
const guardian = z
  .object({
    name: name.optional(),
    email: z.email("Use an address such as name@example.org.").max(200),
    consents: z.boolean().describe("Whether they agreed to get test summaries."),
  })
  .optional();

const newTrial = defineCall({
  method: "POST",
  path: "/newtestuser/{type}",
  summary: "Makes a 14-day trial account. Its password is given only here.",
  access: { roles: STAFF_ROLES, toggle: "getTestAccount" },
  params: z.object({
    type: z.enum(TEST_ACCOUNT_TYPES),
    first_name: name.optional(),
    last_name: name.optional(),
    school_grade: gradeId.optional(),
    guardian,
  }),
  response: success.extend({
    user_id: recordId,
    username: z.string(),
    password: z.string(),
    last_day: day,
  }),
  async run(ctx, params) {
    const trial = await createTrial(ctx, {
      type: params.type,
      firstName: params.first_name,
      lastName: params.last_name,
      schoolGrade: params.school_grade,
      guardian: params.guardian,
    });
    return { is_success: true, ...trial, user_id: trial.id, last_day: trial.lastDay };
  },
});

const enroll = defineCall({
  method: "POST",
  path: "/enrolltestuser",
  summary: "Turns a trial into a student, keeping its results and applying its plan.",
  access: { roles: MANAGER_ROLES },
  params: z.object({
    user_id: recordId,
    username,
    first_name: name,
    last_name: name,
    school_grade: gradeId,
    organization_id: recordId,
    subscription_start: day.nullable().default(null),
    subscription_end: day.nullable().default(null),
    guardian,
    new_password: z.boolean().default(false),
  }),
  response: success.extend({ username: z.string(), password: z.string().nullable() }),
  async run(ctx, params) {
    const password = await enrollTrial(ctx, {
      userId: params.user_id,
      username: params.username,
      firstName: params.first_name,
      lastName: params.last_name,
      schoolGrade: params.school_grade,
      organizationId: params.organization_id,
      subscription: { start: params.subscription_start, end: params.subscription_end },
      guardian: params.guardian,
      newPassword: params.new_password,
    });
    return { is_success: true, username: params.username, password };
  },
});

export const trialCalls = [newTrial, enroll];
