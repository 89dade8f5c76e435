import { GRADES } from "@/lib/domain/course/grades";
import { type Subject, SUBJECTS } from "@/lib/domain/course/subjects";
import { type CourseCard, courseCard } from "@/lib/domain/scoring/overviews";
import { standingIn } from "@/lib/domain/scoring/standing";
import { requireLearner } from "../access/scope";
import type { Context } from "../context";
import { currentCourse } from "../course/current-course";
import { settings } from "../settings";
import { currentGrades } from "./current-grades";
import { loadProgress } from "./load-progress";

export interface CourseCards {
  currentGrades: Record<Subject, number>;
  /** Kindergarten to grade 12, with a card for each subject. */
  grades: { grade: number; cards: CourseCard[] }[];
}

export async function getCourseCards(ctx: Context, userId?: string): Promise<CourseCards> {
  const learner = await requireLearner(ctx, userId);
  const progress = await loadProgress(ctx.db, learner);
  const card = (subject: Subject, grade: number): CourseCard =>
    courseCard(standingIn(currentCourse(), progress, subject, grade), settings().maxGrade);
  return {
    currentGrades: await currentGrades(ctx.db, learner),
    grades: GRADES.map((grade) => ({
      grade,
      cards: SUBJECTS.map((subject) => card(subject, grade)),
    })),
  };
}
