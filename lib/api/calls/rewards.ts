import { z } from "zod";
import { MANAGER_ROLES, MEMBER_ROLES } from "@/lib/domain/access/roles";
import { SECTION_OF, type Subject, SUBJECTS } from "@/lib/domain/course/subjects";
import type { AwardView } from "@/lib/domain/rewards/awards";
import { gradeScoreAt } from "@/lib/domain/rewards/honors";
import { getAwards } from "@/lib/server/rewards/get-awards";
import { redeemTokens } from "@/lib/server/rewards/redeem-tokens";
import { getThisWeek } from "@/lib/server/weeks/get-this-week";
import { defineCall } from "../define-call";
import { day, recordId, snakeCase, success, userId } from "../fields";
import { sectionType } from "../schemas/course-fields";

const award = z.object({
  current_award: z.boolean(),
  achieved: z.boolean(),
  token: z.int(),
  achieved_on: day.nullable(),
  end_date: day.describe("A forecast until the period ends."),
  completed_weeks: z.int(),
  required_weeks: z.int(),
  end_grade: z.int(),
  end_score: z.number(),
  target_grade: z.int(),
  target_score: z.number(),
});

const byPeriod = z.record(z.string(), award).describe("first_month, first_quarter, first_year");

function toAwards(views: AwardView[], subject: Subject, high: boolean): z.input<typeof byPeriod> {
  const awards: z.input<typeof byPeriod> = {};
  for (const view of views) {
    const advance = view.subjects[subject];
    if (!advance) continue;
    const [end, target] = [gradeScoreAt(advance.end), gradeScoreAt(advance.target)];
    const achieved = high ? view.high : view.achieved;
    awards[snakeCase(view.period)] = {
      current_award: view.state === "current",
      achieved,
      token: high ? view.tokens * 2 : view.tokens,
      achieved_on: achieved ? view.lastDay : null,
      end_date: view.lastDay,
      completed_weeks: view.weeksDone,
      required_weeks: view.weeksNeeded,
      end_grade: end.grade,
      end_score: end.highestScore,
      target_grade: target.grade,
      target_score: target.highestScore,
    };
  }
  return awards;
}

const newStudentAwards = defineCall({
  method: "POST",
  path: "/math-api/api/v1.0/englishNewStudentAwards",
  summary: "A new student's awards, with one entry for each subject. Each award is paid once.",
  access: { roles: MEMBER_ROLES },
  params: z.object({ user_id: userId }),
  response: success.extend({
    new_student_awards: z.array(
      z.object({
        section_type: sectionType,
        account_ready_for_awards: z.boolean(),
        new_student_awards_end: z.boolean(),
        la_ready_for_awards: z.boolean(),
        voc_ready_for_awards: z.boolean(),
        achievement: byPeriod,
        high_achievement: byPeriod,
      }),
    ),
  }),
  async run(ctx, { user_id }) {
    await getThisWeek(ctx, user_id);
    const views = await getAwards(ctx, user_id);
    const isReady = (subject: Subject): boolean => views.some((view) => view.subjects[subject]);
    return {
      is_success: true,
      new_student_awards: SUBJECTS.filter(isReady).map((subject) => ({
        section_type: SECTION_OF[subject],
        account_ready_for_awards: true,
        new_student_awards_end: views.every(({ state }) => state === "ended"),
        la_ready_for_awards: isReady("la"),
        voc_ready_for_awards: isReady("voc"),
        achievement: toAwards(views, subject, false),
        high_achievement: toAwards(views, subject, true),
      })),
    };
  },
});

const redeem = defineCall({
  method: "POST",
  path: "/usertokens",
  function: "redeemTokens",
  summary: "Takes tokens from a learner's balance, in exchange for a reward.",
  access: { roles: MANAGER_ROLES },
  params: z.object({
    user_id: userId.unwrap(),
    amount: z.int().min(1).max(100_000),
    note: z.string().trim().max(200).default(""),
    request_id: recordId.describe("A repeat with the same id is charged once."),
  }),
  response: success.extend({ balance: z.int() }),
  async run(ctx, { user_id, amount, note, request_id }) {
    const redemption = { learnerId: user_id, amount, note, requestId: request_id };
    return { is_success: true, balance: await redeemTokens(ctx, redemption) };
  },
});

export const rewardCalls = [newStudentAwards, redeem];
