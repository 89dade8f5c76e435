import { z } from "zod";
import type { Actor } from "@/lib/domain/access/actor";
import { LICENSES, ROLE_CODES, TEST_ACCOUNT_TYPES } from "@/lib/domain/access/roles";
import { TOGGLES } from "@/lib/domain/access/toggles";
import type { OwnRecord } from "@/lib/server/accounts/get-own-record";
import { day, snakeCase } from "../fields";

export const userRecordSchema = z.object({
  user_id: z.string(),
  user_name: z.string(),
  role: z.enum(Object.values(ROLE_CODES)),
  first_name: z.string(),
  last_name: z.string(),
  current_school_grade: z.int().nullable(),
  current_grade: z.object({ "ae.la": z.int(), "ae.voc": z.int() }),
  is_honor: z.boolean().describe("In either subject."),
  is_high_honor: z.boolean(),
  created_by: z.string().nullable().describe("The id of whoever made the account."),
  trial_period: z.boolean(),
  subscription: z.object({ start_ts: day.nullable(), expire_ts: day.nullable() }),
  test_account_type: z.enum(TEST_ACCOUNT_TYPES).nullable(),
  is_physical_lc_user: z.boolean(),
  learning_center_id: z.array(z.string()),
  license: z.enum(LICENSES),
  pay_method: z.enum(["automatic", "manual"]).nullable(),
  cancel_at_period_end: z.boolean(),
  menu_auth: z.record(z.enum(TOGGLES.map(snakeCase)), z.boolean()),
});

export function toUserRecord(
  actor: Actor,
  { grades, honors, createdById }: OwnRecord,
): z.input<typeof userRecordSchema> {
  return {
    user_id: actor.id,
    user_name: actor.username,
    role: ROLE_CODES[actor.role],
    first_name: actor.firstName,
    last_name: actor.lastName,
    current_school_grade: actor.schoolGrade,
    current_grade: { "ae.la": grades.la, "ae.voc": grades.voc },
    is_honor: honors.length > 0,
    is_high_honor: honors.includes("highHonor"),
    created_by: createdById,
    trial_period: actor.role === "test",
    subscription: { start_ts: actor.subscription.start, expire_ts: actor.subscription.end },
    test_account_type: actor.testAccountType,
    is_physical_lc_user: actor.isPhysicalLcUser,
    learning_center_id: actor.learningCenterId ? [actor.learningCenterId] : [],
    license: actor.organization.license,
    pay_method: actor.payMethod,
    cancel_at_period_end: actor.cancelAtPeriodEnd,
    menu_auth: Object.fromEntries(TOGGLES.map((name) => [snakeCase(name), actor.toggles[name]])),
  };
}
