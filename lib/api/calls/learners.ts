import { z } from "zod";
import { STAFF } from "@/lib/domain/access/routes";
import { TIME_ALLOWANCES } from "@/lib/domain/access/time-allowance";
import { CARDS_PER_CALL, WEEKLY_MINUTES_RANGE } from "@/lib/domain/classes/views";
import { subjectOf } from "@/lib/domain/course/subjects";
import { currentCourse } from "@/lib/server/course/current-course";
import { archiveLearners } from "@/lib/server/learners/archive-learners";
import { type GradeChoice, lockGrade, setGradeGoal } from "@/lib/server/learners/grade-settings";
import { issueCards } from "@/lib/server/learners/issue-cards";
import { placeLearners } from "@/lib/server/learners/place-learners";
import { removeGoal, setGoal } from "@/lib/server/learners/save-goals";
import { sendToPlacement } from "@/lib/server/learners/send-to-placement";
import { setTimeAllowance } from "@/lib/server/learners/set-time-allowance";
import { setWeeklyMinutes } from "@/lib/server/learners/set-weekly-minutes";
import { updateLearner } from "@/lib/server/learners/update-learner";
import { defineCall } from "../define-call";
import { day, DONE, recordId, success } from "../fields";
import { learnerIds, line } from "../schemas/class-fields";
import { gradeId, sectionType, wholeNumber } from "../schemas/course-fields";

const staffCall = { method: "POST", path: "/learners", access: STAFF, response: success } as const;
const learners = z.object({ user_ids: learnerIds });
const inGrade = learners.extend({
  section_types: z.array(sectionType).min(1).max(2),
  grade_id: gradeId,
});
const start = z
  .union([z.enum(["school", "keep"]), gradeId])
  .describe("A grade; each learner's school grade; or no change if the subject is placed.");
const minutes = wholeNumber(WEEKLY_MINUTES_RANGE.min, WEEKLY_MINUTES_RANGE.max);
const score = z.number().min(1).max(100);
const target = z.object({ grade_id: gradeId, score }).nullable();
const picture = z.object({ url: z.string(), label: z.string() });

function gradeChoice(params: z.output<typeof inGrade>): GradeChoice {
  const subjects = [...new Set(params.section_types.map(subjectOf))];
  return { learnerIds: params.user_ids, subjects, grade: params.grade_id };
}

export const learnerCalls = [
  defineCall({
    ...staffCall,
    function: "updateLearner",
    summary: "Changes a learner's name, username, e-mail address and school grade.",
    params: z.object({
      user_id: recordId,
      first_name: line(1, 100),
      last_name: line(0, 100),
      username: line(1, 64).refine((name) => !name.includes(" "), "Use no spaces."),
      email: z.email().max(100).nullable(),
      school_grade: gradeId,
    }),
    async run(ctx, { user_id, first_name, last_name, school_grade, ...same }) {
      const names = { firstName: first_name, lastName: last_name };
      await updateLearner(ctx, user_id, { ...same, ...names, schoolGrade: school_grade });
      return DONE;
    },
  }),
  defineCall({
    ...staffCall,
    function: "archiveLearners",
    summary: "Archives learners, which keeps their work and stops their sign-in, or restores them.",
    params: learners.extend({ archived: z.boolean() }),
    async run(ctx, { user_ids, archived }) {
      await archiveLearners(ctx, user_ids, archived);
      return DONE;
    },
  }),
  defineCall({
    ...staffCall,
    function: "issueSignInCards",
    summary: "Gives learners new passwords and pictures, signs them out, and returns their cards.",
    params: z.object({ user_ids: learnerIds.max(CARDS_PER_CALL), class_id: recordId.optional() }),
    response: success.extend({
      cards: z.array(
        z.object({
          user_id: z.string(),
          name: z.string(),
          username: z.string(),
          password: z.string().nullable(),
          picture: z
            .object({ class_code: z.string(), animal: picture, pictures: z.array(picture) })
            .nullable(),
        }),
      ),
    }),
    async run(ctx, { user_ids, class_id }) {
      const cards = (await issueCards(ctx, user_ids, class_id)).map((card) => ({
        ...card,
        user_id: card.id,
        picture: card.picture && { ...card.picture, class_code: card.picture.classCode },
      }));
      return { ...DONE, cards };
    },
  }),
  defineCall({
    ...staffCall,
    function: "sendToPlacement",
    summary: "Has learners take the placement test again. Their work is kept.",
    params: learners.extend({
      section_type: sectionType.optional().describe("Both, if left out."),
    }),
    async run(ctx, { user_ids, section_type }) {
      await sendToPlacement(ctx, user_ids, section_type && subjectOf(section_type));
      return DONE;
    },
  }),
  defineCall({
    ...staffCall,
    function: "placeLearners",
    summary: "Starts learners at a grade in each subject, without a test.",
    params: learners.extend({ la_grade: start, voc_grade: start }),
    async run(ctx, { user_ids, la_grade, voc_grade }) {
      await placeLearners(ctx, user_ids, { la: la_grade, voc: voc_grade });
      return DONE;
    },
  }),
  defineCall({
    ...staffCall,
    function: "setWeeklyMinutes",
    summary: "Sets the minutes of work that each week assigns, also ahead of placement.",
    params: learners.extend({ la_minutes: minutes, voc_minutes: minutes }),
    async run(ctx, { user_ids, la_minutes, voc_minutes }) {
      await setWeeklyMinutes(ctx, user_ids, { la: la_minutes, voc: voc_minutes });
      return DONE;
    },
  }),
  defineCall({
    ...staffCall,
    function: "setTimeAllowance",
    summary: "Sets how long learners may take on anything timed. Null follows the school grade.",
    params: learners.extend({ time_allowance: z.enum(TIME_ALLOWANCES).nullable() }),
    async run(ctx, { user_ids, time_allowance }) {
      await setTimeAllowance(ctx, user_ids, time_allowance);
      return DONE;
    },
  }),
  defineCall({
    ...staffCall,
    function: "lockGrade",
    summary: "Locks or unlocks one grade of the course.",
    params: inGrade.extend({ locked: z.boolean() }),
    async run(ctx, params) {
      await lockGrade(ctx, gradeChoice(params), params.locked);
      return DONE;
    },
  }),
  defineCall({
    ...staffCall,
    function: "setGradeGoal",
    summary: "Sets the score that completes a grade.",
    params: inGrade.extend({ user_grade_goal: score }),
    async run(ctx, params) {
      await setGradeGoal(ctx, gradeChoice(params), params.user_grade_goal);
      return DONE;
    },
  }),
  defineCall({
    ...staffCall,
    function: "setGoal",
    summary: "Sets scores to reach by a day, and their reward. It replaces that day's goal.",
    params: learners.extend({ goal_date: day, la: target, voc: target, reward: line(1, 200) }),
    async run(ctx, { user_ids, goal_date, la, voc, reward }) {
      await setGoal(ctx, user_ids, {
        day: goal_date,
        laGrade: la && la.grade_id,
        laScore: la && la.score,
        vocGrade: voc && voc.grade_id,
        vocScore: voc && voc.score,
        reward,
      });
      return DONE;
    },
  }),
  defineCall({
    ...staffCall,
    function: "removeGoal",
    summary: "Removes one goal and its reward.",
    params: z.object({ goal_id: recordId }),
    async run(ctx, { goal_id }) {
      await removeGoal(ctx, goal_id);
      return DONE;
    },
  }),
  defineCall({
    ...staffCall,
    function: "listAssignableSkills",
    summary: "Lists the skills or words of one grade by chapter.",
    params: z.object({ section_type: sectionType, grade_id: gradeId }),
    response: success.extend({
      chapters: z.array(
        z.object({
          name: z.string(),
          skills: z.array(z.object({ id: z.string(), name: z.string() })),
        }),
      ),
    }),
    run(_ctx, { section_type, grade_id }) {
      const grade = currentCourse().grades.get(grade_id);
      return { ...DONE, chapters: grade?.chapters[subjectOf(section_type)] ?? [] };
    },
  }),
];
