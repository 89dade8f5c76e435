import { z } from "zod";
import { MEMBER_ROLES } from "@/lib/domain/access/roles";
import { PROGRAM_ID, SECTION_TYPES, subjectOf } from "@/lib/domain/course/subjects";
import { letterOf } from "@/lib/domain/scoring/score";
import { requireSelf } from "@/lib/server/access/require-self";
import type { Context } from "@/lib/server/context";
import { getCourseCards } from "@/lib/server/progress/get-course-cards";
import { getGradeOverview, type GradeOverview } from "@/lib/server/progress/get-grade-overview";
import { getWordCards } from "@/lib/server/progress/get-word-cards";
import { startAtSchoolGrade } from "@/lib/server/progress/save-study-plan";
import { defineCall } from "../define-call";
import { DONE, success, userId } from "../fields";
import { chapterId, gradeId, programId, sectionType, wholeNumber } from "../schemas/course-fields";
import { summarySchema, toSummary } from "../schemas/practice";
import {
  chapterSchema,
  courseCardSchema,
  skillStatusSchema,
  toChapters,
  toCourseCard,
  toSkillStatus,
} from "../schemas/progress";
import { toWordCard, wordCardSchema } from "../schemas/word-card";

const access = { roles: MEMBER_ROLES };
const inGrade = z.object({
  user_id: userId,
  program_id: programId,
  section_type: sectionType,
  grade_id: gradeId,
});
const withStatus = success.extend({ status: z.literal("success") });

function overview(ctx: Context, params: z.output<typeof inGrade>): Promise<GradeOverview> {
  const { user_id: userId, section_type, grade_id: grade } = params;
  return getGradeOverview(ctx, { userId, subject: subjectOf(section_type), grade });
}

const gradeProfile = defineCall({
  method: "GET",
  path: "/usergradeprofile/{user_id}",
  summary: "The course cards of every grade.",
  access: { ...access, toggle: "gradeView" },
  params: z.object({ user_id: z.string() }),
  response: z.array(z.object({ grade_id: z.int(), sections: z.array(courseCardSchema) })),
  async run(ctx, { user_id }) {
    const { grades } = await getCourseCards(ctx, user_id);
    return grades.map(({ grade, cards }) => ({
      grade_id: grade,
      sections: cards.map(toCourseCard),
    }));
  },
});

const chapterProfile = defineCall({
  method: "GET",
  path: "/userchapterprofile/{user_id}/user/{grade_id}/grade",
  summary: "A grade's chapters in both subjects, with each skill's status.",
  access: { ...access, toggle: "chapterView" },
  params: z.object({ user_id: z.string(), grade_id: gradeId }),
  response: success.extend({ chapters: z.array(chapterSchema) }),
  async run(ctx, params) {
    const la = await overview(ctx, { ...params, section_type: "ae.la" });
    const voc = await overview(ctx, { ...params, section_type: "ae.voc" });
    return { is_success: true, chapters: [la, voc].flatMap(toChapters) };
  },
});

const skillsByUser = defineCall({
  method: "POST",
  path: "/content",
  function: "skillsByUserid",
  summary: "A subject's chapters in one grade, with each skill's status.",
  access: { ...access, toggle: "course" },
  params: inGrade,
  response: success.extend({
    program_id: z.int(),
    section_type: z.enum(SECTION_TYPES),
    grade_id: z.int(),
    chapters: z.array(chapterSchema),
  }),
  async run(ctx, params) {
    const chapters = toChapters(await overview(ctx, params));
    return { ...params, is_success: true, program_id: PROGRAM_ID, chapters };
  },
});

const nextLearningSkill = defineCall({
  method: "POST",
  path: "/nextlearningskill",
  function: "userNextLearningSkill",
  summary: "The next skill to learn; its skill_id is “No next skill.” when there is none.",
  access,
  params: inGrade,
  response: success.extend({
    skill_id: z.string(),
    program_id: z.int(),
    section_type: z.enum(SECTION_TYPES),
    grade_id: z.int(),
    type: z.literal("learning"),
    path: z.null(),
  }),
  async run(ctx, params) {
    const { card } = await overview(ctx, params);
    const skill_id = card.nextSkill?.id ?? "No next skill.";
    return {
      ...params,
      is_success: true,
      program_id: PROGRAM_ID,
      skill_id,
      type: "learning" as const,
      path: null,
    };
  },
});

const proficiencyReport = defineCall({
  method: "GET",
  path: "/proficiencyreport/{user_id}/{grade}/{section_type}",
  summary: "A grade's score, and every skill's level, accuracy and time.",
  access: { ...access, toggle: "proficiencyReport" },
  params: z.object({ user_id: z.string(), grade: gradeId, section_type: sectionType }),
  response: courseCardSchema.extend({ skill_status_list: z.array(skillStatusSchema) }),
  async run(ctx, params) {
    const { card, chapters } = await overview(ctx, { ...params, grade_id: params.grade });
    const skill_status_list = chapters.flatMap((chapter) => chapter.skills).map(toSkillStatus);
    return { ...toCourseCard(card), skill_status_list };
  },
});

const afficiencySummary = defineCall({
  method: "POST",
  path: "/afficiencysummary",
  summary: "A grade's score against its goal, and the Language Arts skills that most need work.",
  access,
  params: inGrade,
  response: withStatus.extend({
    data: summarySchema,
    problems: z.array(
      z.object({
        skill_id: z.string(),
        skill_name: z.string(),
        improve: z.number(),
        section_type: z.enum(SECTION_TYPES),
        grade_id: z.int(),
      }),
    ),
  }),
  async run(ctx, params) {
    const { card, weakest } = await overview(ctx, params);
    return {
      is_success: true,
      status: "success" as const,
      data: toSummary({ ...card, goalLetter: letterOf(card.goal) }),
      problems: weakest.map((row) => ({
        ...params,
        skill_id: row.id,
        skill_name: row.name,
        improve: row.improveFactor,
      })),
    };
  },
});

const vocabularyCards = defineCall({
  method: "POST",
  path: "/vocabularycards",
  function: "getCards",
  summary: "A chapter's word cards: one a page, or all of them without a page_id.",
  access: { ...access, toggle: "course" },
  params: z.object({
    current_grade: gradeId,
    chapter_id: chapterId.default(1),
    page_id: wholeNumber(1, 9999).optional(),
    keyword_type: z.enum(["primary", "additional"]).default("primary"),
  }),
  response: success.extend({ cards: z.array(wordCardSchema), pages: z.int() }),
  async run(
    ctx,
    { current_grade: grade, chapter_id: chapter, page_id: page, keyword_type: keywordType },
  ) {
    const { cards } = await getWordCards(ctx, { grade, chapter, keywordType });
    const shown = page === undefined ? cards : cards.slice(page - 1, page);
    return {
      is_success: true,
      cards: shown.map((card) => toWordCard(card, grade)),
      pages: cards.length,
    };
  },
});

const startAtGrade = defineCall({
  method: "POST",
  path: "/userassignment",
  function: "startAtSchoolGrade",
  summary: "Places a learner at their school grade, in each subject that is not placed yet.",
  access: { roles: ["student", "superStudent"] },
  params: z.object({ user_id: userId }),
  response: success,
  async run(ctx, { user_id }) {
    requireSelf(ctx, user_id);
    await startAtSchoolGrade(ctx);
    return DONE;
  },
});

export const progressCalls = [
  gradeProfile,
  chapterProfile,
  skillsByUser,
  nextLearningSkill,
  proficiencyReport,
  afficiencySummary,
  vocabularyCards,
  startAtGrade,
];
