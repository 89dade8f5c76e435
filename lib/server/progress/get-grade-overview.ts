import { fullName } from "@/lib/domain/classes/names";
import type { Subject } from "@/lib/domain/course/subjects";
import { weakestFirst } from "@/lib/domain/practice/choose-problems";
import {
  type ChapterOverview,
  chapterOverviews,
  type CourseCard,
  courseCard,
  type SkillRow,
  skillRow,
} from "@/lib/domain/scoring/overviews";
import { requireLearner } from "../access/scope";
import type { Context } from "../context";
import { currentCourse } from "../course/current-course";
import { settings } from "../settings";
import { currentGrades } from "./current-grades";
import { loadStanding } from "./load-progress";

export interface GradeQuery {
  userId?: string;
  subject: Subject;
  /** The learner's current grade unless given. */
  grade?: number;
}

export interface GradeOverview {
  learnerName: string;
  card: CourseCard;
  chapters: ChapterOverview[];
  /** The Language Arts skills that most need work. Words stay unnamed: a set may ask their spelling. */
  weakest: SkillRow[];
}

const WEAKEST_SHOWN = 4;

/** One grade of one subject, skill by skill: chapter pages, proficiency report and afficiency start. */
export async function getGradeOverview(ctx: Context, query: GradeQuery): Promise<GradeOverview> {
  const { subject } = query;
  const learner = await requireLearner(ctx, query.userId);
  const grade = query.grade ?? (await currentGrades(ctx.db, learner))[subject];
  const standing = await loadStanding(ctx.db, learner, { subject, grade });
  const weakest = subject === "la" ? weakestFirst(standing).slice(0, WEAKEST_SHOWN) : [];
  return {
    learnerName: fullName(learner),
    card: courseCard(standing, settings().maxGrade),
    chapters: chapterOverviews(standing, currentCourse()),
    weakest: weakest.map((each) => skillRow(each, standing)).filter((row) => row.improveFactor > 0),
  };
}
