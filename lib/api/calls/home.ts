import { z } from "zod";
import { MEMBER_ROLES } from "@/lib/domain/access/roles";
import { MAX_POINTS } from "@/lib/domain/assignments/week";
import { SECTION_OF, SUBJECTS } from "@/lib/domain/course/subjects";
import type { Performer } from "@/lib/domain/home/dashboard";
import { type Honor, TOTAL_STARS } from "@/lib/domain/rewards/honors";
import { getProgressSummary } from "@/lib/server/home/get-progress-summary";
import { newHonorsRead, topPerformersRead } from "@/lib/server/home/organization-reads";
import { goalsRead } from "@/lib/server/home/own-reads";
import { getCard } from "@/lib/server/home/situation";
import { honorsRead } from "@/lib/server/rewards/get-honors";
import { getThisWeek } from "@/lib/server/weeks/get-this-week";
import { defineCall } from "../define-call";
import { day, success, userId } from "../fields";
import { sectionType, wholeNumber } from "../schemas/course-fields";

const members = { method: "POST", access: { roles: MEMBER_ROLES } } as const;
const learner = z.object({ user_id: userId });
const figure = z.number().nullable();

const performer = z.object({
  user_display_name: z.string(),
  points: z.object({ total: z.number() }),
});

function toPerformer({ name, points }: Performer): z.input<typeof performer> {
  return { user_display_name: name, points: { total: points } };
}

const honorStudents = z.array(z.object({ display_name: z.string(), section_type: sectionType }));

const newHonorStudents = defineCall({
  ...members,
  path: "/userassignment",
  function: "getNewHonorStudents",
  summary: "The latest in the organisation to reach an honor this quarter.",
  params: z.object({}),
  response: success.extend({
    new_honor_students: z.object({
      new_honor_user_list: honorStudents,
      new_high_honor_user_list: honorStudents,
    }),
  }),
  async run(ctx) {
    const students = (await getCard(ctx, "newHonors", newHonorsRead)) ?? [];
    const list = (wanted: Honor): z.input<typeof honorStudents> =>
      students
        .filter(({ honor }) => honor === wanted)
        .map(({ name, subject }) => ({ display_name: name, section_type: SECTION_OF[subject] }));
    return {
      is_success: true,
      new_honor_students: {
        new_honor_user_list: list("honor"),
        new_high_honor_user_list: list("highHonor"),
      },
    };
  },
});

const stars = defineCall({
  ...members,
  path: "/userassignment",
  function: "getAfficientStar",
  summary: "The stars that the highest score has earned in each subject.",
  params: learner,
  response: success.extend({
    afficient_star: z.array(
      z.object({
        section_type: sectionType,
        total_star: z.int(),
        current_star: z.int(),
        score: z.number(),
      }),
    ),
  }),
  async run(ctx, { user_id }) {
    const honors = await getCard(
      ctx,
      "stars",
      (situation) => honorsRead(situation.user, situation.learner, situation.now),
      user_id,
    );
    const afficient_star = SUBJECTS.flatMap((subject) => {
      const honor = honors?.[subject];
      if (!honor) return [];
      const section = { section_type: SECTION_OF[subject], total_star: TOTAL_STARS };
      return { ...section, current_star: honor.stars, score: honor.highestScore };
    });
    return { is_success: true, afficient_star };
  },
});

const topPerformers = defineCall({
  ...members,
  method: "GET",
  path: "/weeklytopperformers/{count}/min_points/{points}/limit",
  summary: "The organisation's finished weeks so far, best first.",
  params: z.object({ count: wholeNumber(1, 200), points: wholeNumber(0, MAX_POINTS) }),
  response: success.extend({ data: z.array(performer) }),
  async run(ctx, { count, points }) {
    const performers = await getCard(ctx, "topPerformers", (situation) =>
      topPerformersRead(situation, { count, minPoints: points }),
    );
    return { is_success: true, data: (performers ?? []).map(toPerformer) };
  },
});

const progressSummary = defineCall({
  ...members,
  path: "/homepageinfo",
  function: "getProgressSummary",
  summary: "Time, tokens and scores, by the server's clock. What the licence hides is null.",
  params: learner,
  response: z.object({
    status: z.literal("success"),
    data: z.object({
      time_spent_today: z.number().describe("Seconds."),
      time_spent_weekly: z.number().describe("Seconds."),
      completion_tokens: figure,
      assignment_tokens: figure.describe("Paid when the week closes."),
      tokens_by_last_week: figure,
      la_grade: figure,
      la_grade_score: figure,
      voc_grade: figure,
      voc_grade_score: figure,
      last_week_top_performers: z.array(performer.extend({ tokens: z.int() })),
    }),
  }),
  async run(ctx, { user_id }) {
    const { week, tokens, winners } = await getProgressSummary(ctx, user_id);
    const { la, voc } = week?.subjects ?? {};
    return {
      status: "success" as const,
      data: {
        time_spent_today: Math.floor(week?.secondsToday ?? 0),
        time_spent_weekly: Math.floor(week?.seconds ?? 0),
        completion_tokens: tokens && tokens.gradeTokensThisWeek,
        assignment_tokens: tokens && (week?.pendingTokens ?? 0),
        tokens_by_last_week: tokens && tokens.byLastWeek,
        la_grade: la?.grade ?? null,
        la_grade_score: la?.score ?? null,
        voc_grade: voc?.grade ?? null,
        voc_grade_score: voc?.score ?? null,
        last_week_top_performers: winners.map((each) => ({ ...each, ...toPerformer(each) })),
      },
    };
  },
});

const userGoal = defineCall({
  ...members,
  path: "/usergoal",
  function: "getUserGoal",
  summary: "The goals for grades that the learner has not left behind, earliest first.",
  params: learner,
  response: success.extend({
    message: z.string(),
    current_grade: z.object({ la: figure, voc: figure }),
    my_goal: z.array(
      z.object({
        goal_date: day,
        voc_grade: figure,
        voc_goal_score: figure,
        la_grade: figure,
        la_goal_score: figure,
        reward: z.string(),
      }),
    ),
  }),
  async run(ctx, { user_id }) {
    const { la, voc } = (await getThisWeek(ctx, user_id))?.subjects ?? {};
    const goals = (await getCard(ctx, "goals", goalsRead, user_id)) ?? [];
    return {
      is_success: true,
      message: goals.length > 0 ? "" : "no user goal",
      current_grade: { la: la?.grade ?? null, voc: voc?.grade ?? null },
      my_goal: goals.map((goal) => ({
        goal_date: goal.day,
        voc_grade: goal.voc?.grade ?? null,
        voc_goal_score: goal.voc?.score ?? null,
        la_grade: goal.la?.grade ?? null,
        la_goal_score: goal.la?.score ?? null,
        reward: goal.reward,
      })),
    };
  },
});

export const homeCalls = [newHonorStudents, stars, topPerformers, progressSummary, userGoal];
