import { z } from "zod";
import { PROGRAM_ID, SECTION_OF, SECTION_TYPES, SUBJECT_NAMES } from "@/lib/domain/course/subjects";
import type { ChapterOverview, CourseCard, SkillRow } from "@/lib/domain/scoring/overviews";

export const courseCardSchema = z.object({
  program_id: z.int(),
  section_name: z.string(),
  section_type: z.enum(SECTION_TYPES),
  grade_id: z.int(),
  chapter_id: z.int(),
  total_skill: z.int(),
  level_0: z.int(),
  level_1: z.int(),
  level_2: z.int(),
  level_3: z.int(),
  level_4: z.int(),
  level_5: z.int(),
  projected_score: z.number(),
  projected_letter_grade: z.string().nullable().describe("Null for an F."),
  highest_score: z.number(),
  user_grade_goal: z.number(),
  skip_grade: z.boolean(),
  disable_grade: z.boolean(),
});

export function toCourseCard(card: CourseCard): z.input<typeof courseCardSchema> {
  const [level_0 = 0, level_1 = 0, level_2 = 0, level_3 = 0, level_4 = 0, level_5 = 0] =
    card.levelCounts;
  return {
    program_id: PROGRAM_ID,
    section_name: SUBJECT_NAMES[card.subject],
    section_type: SECTION_OF[card.subject],
    grade_id: card.grade,
    chapter_id: card.nextSkill?.chapter ?? 1,
    total_skill: card.totalSkills,
    ...{ level_0, level_1, level_2, level_3, level_4, level_5 },
    projected_score: card.score,
    projected_letter_grade: card.letter,
    highest_score: card.highestScore,
    user_grade_goal: card.goal,
    skip_grade: card.skipped,
    disable_grade: card.disabled,
  };
}

export const chapterSchema = z.object({
  section_type: z.enum(SECTION_TYPES),
  chapter_id: z.int(),
  chapter_name: z.string(),
  skills: z.array(
    z.object({
      skill_id: z.string(),
      skill_name: z.string(),
      skill_seq: z.int(),
      status: z.string(),
      skill_end: z.int().describe("The skill's level."),
    }),
  ),
});

export function toChapters({
  card,
  chapters,
}: {
  card: CourseCard;
  chapters: ChapterOverview[];
}): z.input<typeof chapterSchema>[] {
  return chapters.map(({ id, name, skills }) => ({
    section_type: SECTION_OF[card.subject],
    chapter_id: id,
    chapter_name: name,
    skills: skills.map((skill) => ({
      skill_id: skill.id,
      skill_name: skill.name,
      skill_seq: skill.seq,
      status: skill.status,
      skill_end: skill.level,
    })),
  }));
}

export const skillStatusSchema = z.object({
  skill_id: z.string(),
  skill_title: z.string(),
  skill_seq: z.int(),
  skill_level: z.int(),
  weighted_accuracy_rate: z.number(),
  weighted_mean_time: z.number().describe("Seconds."),
  skill_spec_time: z.number().describe("Seconds."),
  normalized_weight: z.number(),
  improve_factor: z.number(),
});

export function toSkillStatus(row: SkillRow): z.input<typeof skillStatusSchema> {
  return {
    skill_id: row.id,
    skill_title: row.name,
    skill_seq: row.seq,
    skill_level: row.level,
    weighted_accuracy_rate: row.accuracy,
    weighted_mean_time: row.meanSeconds,
    skill_spec_time: row.allowedSeconds,
    normalized_weight: row.weight,
    improve_factor: row.improveFactor,
  };
}
