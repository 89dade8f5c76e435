import { z } from "zod";
import { MEMBER_ROLES, ROLES, STAFF_ROLES } from "@/lib/domain/access/roles";
import { sundayOf } from "@/lib/domain/assignments/calendar";
import type { WeekView } from "@/lib/domain/assignments/views";
import { MAX_POINTS } from "@/lib/domain/assignments/week";
import { type Subject, subjectOf } from "@/lib/domain/course/subjects";
import { assignmentTokens, paidStreak, STREAK_TOKENS } from "@/lib/domain/rewards/tokens";
import { requireLearner } from "@/lib/server/access/scope";
import type { Context } from "@/lib/server/context";
import { conflict } from "@/lib/server/errors";
import { getHonors } from "@/lib/server/rewards/get-honors";
import { assignSkill, unassignSkill } from "@/lib/server/weeks/assign-skill";
import { countCompletedWeeks } from "@/lib/server/weeks/count-completed-weeks";
import { createExtraWork } from "@/lib/server/weeks/create-extra-work";
import { getThisWeek } from "@/lib/server/weeks/get-this-week";
import { getWeekHistory } from "@/lib/server/weeks/get-week-history";
import { markRowForCenter, setCenterScore } from "@/lib/server/weeks/mark-for-center";
import { defineCall } from "../define-call";
import { day, DONE, success, userId } from "../fields";
import { sectionType, skillId } from "../schemas/course-fields";
import * as week from "../schemas/week";

const MOST_LEARNERS = 500;

const members = {
  method: "POST",
  path: "/userassignment",
  access: { roles: MEMBER_ROLES },
} as const;
const staff = { ...members, access: { roles: STAFF_ROLES } } as const;
const learner = z.object({ user_id: userId });
const namedLearner = userId.unwrap();

async function describe(
  ctx: Context,
  view: WeekView,
  id?: string,
  subject?: Subject,
): Promise<z.input<typeof week.assignment>> {
  const { username } = await requireLearner(ctx, id);
  return week.toAssignment(view, { username, honors: await getHonors(ctx, id), subject });
}

function nextTaskOf(view: WeekView | null): z.input<typeof week.task> | null {
  return view?.next.kind === "task" ? week.toTask(view.next.task) : null;
}

const thisWeek = defineCall({
  ...members,
  function: "getUserThisWeekAssignment",
  summary: "This week's assignment; null for someone who is not placed.",
  params: learner.extend({ section_type: sectionType.nullish().describe("Lists one subject.") }),
  response: success.extend({ assignment: week.assignment.nullable() }),
  async run(ctx, { user_id, section_type }) {
    const view = await getThisWeek(ctx, user_id);
    const subject = section_type ? subjectOf(section_type) : undefined;
    return { is_success: true, assignment: view && (await describe(ctx, view, user_id, subject)) };
  },
});

const createAssignment = defineCall({
  ...members,
  access: { roles: ROLES },
  function: "createAssignmentForUser",
  summary: "Returns this week's assignment for a placed learner, making it if there is none.",
  params: learner,
  response: success.extend({ assignment: week.assignment }),
  async run(ctx, { user_id }) {
    const view = await getThisWeek(ctx, user_id);
    if (!view) throw conflict("Choose a starting grade before making an assignment.");
    return { is_success: true, assignment: await describe(ctx, view, user_id) };
  },
});

const nextTask = defineCall({
  ...members,
  function: "getNextAssignmentTask",
  summary: "The session that Start leads to; null when no work is left.",
  params: learner,
  response: success.extend({
    next_assignment_task: week.task.nullable(),
    offers_extra_work: z.boolean(),
    points: z.number().describe("The week's completion so far."),
    is_guessing: z.boolean().describe("Too few first tries are right to earn tokens."),
  }),
  async run(ctx, { user_id }) {
    const view = await getThisWeek(ctx, user_id);
    return {
      is_success: true,
      next_assignment_task: nextTaskOf(view),
      offers_extra_work: view?.next.kind === "offerExtra",
      points: view?.points.total ?? 0,
      is_guessing: view?.guessing ?? false,
    };
  },
});

const createExtra = defineCall({
  ...members,
  function: "createExtraAssignment",
  summary: "Adds about 25 points of extra work to a finished week, unless some is still open.",
  params: learner,
  response: success.extend({
    extra_assignment: week.itemList,
    next_assignment_task: week.task.nullable(),
  }),
  async run(ctx, { user_id }) {
    const view = await createExtraWork(ctx, user_id);
    return {
      is_success: true,
      extra_assignment: week.toItemList(view.extra.filter(({ status }) => status === "open")),
      next_assignment_task: nextTaskOf(view),
    };
  },
});

const droppedSkills = defineCall({
  ...members,
  function: "getDroppedSkills",
  summary: "The skills that are below their level at the start of the week.",
  params: learner,
  response: success.extend({ dropped_skills: z.array(week.droppedSkill) }),
  async run(ctx, { user_id }) {
    const dropped = (await getThisWeek(ctx, user_id))?.dropped ?? [];
    return { is_success: true, dropped_skills: dropped.map(week.toDroppedSkill) };
  },
});

const history = defineCall({
  ...members,
  function: "getUserAssignmentHistory",
  summary: "The last ten closed weeks that had an assignment, newest first.",
  params: learner.extend({ today: day.optional().describe("Leaves out weeks that begin later.") }),
  response: success.extend({
    reward_tokens: z.int().describe("For ten weeks in a row."),
    assignment_history: z.array(
      z.object({
        start_date: day,
        end_date: day,
        points: week.points,
        assignment: z.boolean(),
        deposit_token: z.boolean().describe("This week completed a streak."),
        reward_tokens: z.int().describe("For its points, and for the streak."),
      }),
    ),
  }),
  async run(ctx, { user_id, today }) {
    await getThisWeek(ctx, user_id);
    const weeks = await getWeekHistory(ctx, user_id, today);
    return {
      is_success: true,
      reward_tokens: STREAK_TOKENS,
      assignment_history: weeks.map((each) => {
        const { la, voc } = each.subjects;
        return {
          start_date: each.firstDay,
          end_date: sundayOf(each.monday),
          points: { la: la?.points ?? 0, voc: voc?.points ?? 0, total: each.points },
          assignment: each.kind === "assigned",
          deposit_token: paidStreak(each),
          reward_tokens: assignmentTokens(each) + (paidStreak(each) ? STREAK_TOKENS : 0),
        };
      }),
    };
  },
});

const minPoints = z.number().min(0).max(MAX_POINTS);

const completedWeeks = defineCall({
  ...members,
  function: "getCompletedWeeks",
  summary: "How many weeks reached 100 points, or the number in the filter.",
  params: learner.extend({
    filter: z.object({ "points.total": z.object({ $gte: minPoints }).optional() }).optional(),
  }),
  response: success.extend({ number_of_weeks: z.int() }),
  async run(ctx, { user_id, filter }) {
    const count = await countCompletedWeeks(ctx, user_id, filter?.["points.total"]?.$gte);
    return { is_success: true, number_of_weeks: count };
  },
});

const skillForLearners = z.object({
  user_ids: z.array(namedLearner).min(1).max(MOST_LEARNERS),
  skill_id: skillId,
});

const assign = defineCall({
  ...staff,
  function: "assignSkill",
  summary: "Puts a skill of any grade first in each learner's week.",
  params: skillForLearners,
  response: success.extend({
    left_out: z
      .array(z.object({ user_id: z.string(), name: z.string() }))
      .describe("Those who are not placed in its subject, or for whom it is disabled or locked."),
  }),
  async run(ctx, { user_ids, skill_id }) {
    const { leftOut } = await assignSkill(ctx, { learnerIds: user_ids, skillId: skill_id });
    return {
      is_success: true,
      left_out: leftOut.map((each) => ({
        user_id: each.id,
        name: `${each.firstName} ${each.lastName}`,
      })),
    };
  },
});

const unassign = defineCall({
  ...staff,
  function: "unassignSkill",
  summary: "Takes an assigned skill back. A row that has been started stays.",
  params: skillForLearners,
  response: success,
  async run(ctx, { user_ids, skill_id }) {
    await unassignSkill(ctx, { learnerIds: user_ids, skillId: skill_id });
    return DONE;
  },
});

const markRow = defineCall({
  ...staff,
  function: "markRowForLearningCenter",
  summary: "Marks a row of this week as work for the learning center, or takes the mark off.",
  params: z.object({ user_id: namedLearner, row_id: skillId, at_learning_center: z.boolean() }),
  response: success,
  async run(ctx, { user_id, row_id, at_learning_center: atCenter }) {
    await markRowForCenter(ctx, { learnerId: user_id, rowId: row_id, atCenter });
    return DONE;
  },
});

const centerScore = defineCall({
  ...staff,
  function: "setLearningCenterScore",
  summary: "Sets the score above which afficiency is work for the learning center; null clears it.",
  params: z.object({
    user_id: namedLearner,
    section_type: sectionType,
    score: z.number().min(0).max(100).nullable(),
  }),
  response: success,
  async run(ctx, { user_id, section_type, score }) {
    await setCenterScore(ctx, { learnerId: user_id, subject: subjectOf(section_type), score });
    return DONE;
  },
});

export const weekCalls = [
  thisWeek,
  createAssignment,
  nextTask,
  createExtra,
  droppedSkills,
  history,
  completedWeeks,
  assign,
  unassign,
  markRow,
  centerScore,
];
