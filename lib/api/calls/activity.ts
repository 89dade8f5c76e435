import { z } from "zod";
import { localDay } from "@/lib/domain/access/local-day";
import { SECTION_OF, SECTION_TYPES } from "@/lib/domain/course/subjects";
import { PHASES } from "@/lib/domain/practice/session";
import {
  getActivity,
  getDailyTotals,
  MAY_SEE_OWN_ACTIVITY,
} from "@/lib/server/activity/get-activity";
import { listUsers, MAY_LIST_USERS } from "@/lib/server/activity/list-users";
import type { Context } from "@/lib/server/context";
import { defineCall } from "../define-call";
import { day, success, userId } from "../fields";
import { programId } from "../schemas/course-fields";

const activity = { method: "POST", path: "/useractivity" } as const;
const found = success.extend({ status: z.literal("success") });
const FOUND = { is_success: true, status: "success" } as const;
const dayOrInstant = z.union([day, z.iso.datetime({ offset: true })], {
  error: "must be a day such as 2026-10-14, or an ISO time",
});
const userFilter = z
  .string()
  .max(40)
  .default("all")
  .describe("“all”, a role, or a name's first letter.");

function toDay({ actor }: Context, value: string): string {
  return value.includes("T") ? localDay(new Date(value), actor.organization.timeZone) : value;
}

const userActivity = defineCall({
  ...activity,
  function: "getUserActivity",
  summary: "One user's sessions over up to six months, newest first.",
  access: MAY_SEE_OWN_ACTIVITY,
  params: z.object({ user_id: userId, startTime: dayOrInstant, endTime: dayOrInstant }),
  response: found.extend({
    data: z.array(
      z.object({
        _id: z.string(),
        startTime: z.string(),
        endTime: z.string(),
        loc_start_time: z.string(),
        duration: z.int().describe("Seconds of work."),
        grade_id: z.int(),
        section_type: z.enum(SECTION_TYPES),
        phase: z.enum(PHASES),
        skill_id: z.string().nullable(),
        path: z.int().nullable().describe("1 is assigned, 2 extra work, null self-chosen."),
        starting_score: z.number(),
        end_score: z.number().nullable(),
        at_learning_center: z.boolean(),
        points: z.object({ total: z.number() }),
      }),
    ),
  }),
  async run(ctx, { user_id, startTime, endTime }) {
    const { rows } = await getActivity(
      ctx,
      { from: toDay(ctx, startTime), to: toDay(ctx, endTime) },
      user_id,
    );
    const data = rows.map((row) => ({
      _id: row.id,
      startTime: row.startedAt.toISOString(),
      endTime: row.endedAt.toISOString(),
      loc_start_time: row.localStart,
      duration: row.seconds,
      grade_id: row.grade,
      section_type: SECTION_OF[row.subject],
      phase: PHASES[row.kind],
      skill_id: row.skillId,
      path: row.path,
      starting_score: row.startScore,
      end_score: row.endScore,
      at_learning_center: row.atCenter,
      points: { total: row.points },
    }));
    return { ...FOUND, data };
  },
});

const userList = defineCall({
  ...activity,
  function: "getUserListByRole",
  summary: "Up to 500 of the users whom the caller may see.",
  access: MAY_LIST_USERS,
  params: z.object({ role: userFilter, prefix: z.string().max(100).optional() }),
  response: found.extend({
    data: z.array(z.object({ _id: z.string(), username: z.string(), name: z.string() })),
  }),
  async run(ctx, { role, prefix }) {
    return {
      ...FOUND,
      data: (await listUsers(ctx, role, prefix)).map((user) => ({ ...user, _id: user.id })),
    };
  },
});

const dailyActivity = defineCall({
  ...activity,
  function: "getUserDailyActivity",
  summary: "Daily totals over the users whom the caller may see.",
  access: MAY_LIST_USERS,
  params: z.object({
    program_id: programId,
    user_role: userFilter,
    start_date: dayOrInstant,
    end_date: dayOrInstant,
  }),
  response: found.extend({
    data: z.array(z.object({ day, users: z.int(), sessions: z.int(), seconds: z.int() })),
  }),
  async run(ctx, { user_role, start_date, end_date }) {
    const range = { from: toDay(ctx, start_date), to: toDay(ctx, end_date) };
    return { ...FOUND, data: await getDailyTotals(ctx, range, user_role) };
  },
});

export const activityCalls = [userActivity, userList, dailyActivity];
