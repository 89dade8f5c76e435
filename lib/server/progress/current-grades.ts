import type { Subject } from "@/lib/domain/course/subjects";
import type { Actor, Db } from "../context";
import { settings } from "../settings";

/** For staff, and for a learner who has not said what grade they are in. */
const DEFAULT_GRADE = 2;

export function schoolGradeOrDefault(learner: Actor): number {
  return Math.min(learner.schoolGrade ?? DEFAULT_GRADE, settings().maxGrade);
}

/** The grade that a learner works in for each subject: their school grade until they are placed. */
export async function currentGrades(db: Db, learner: Actor): Promise<Record<Subject, number>> {
  const fallback = schoolGradeOrDefault(learner);
  const grades = { la: fallback, voc: fallback };
  for (const enrollment of await db.enrollment.findMany({ where: { learnerId: learner.id } })) {
    grades[enrollment.subject] = Math.min(enrollment.currentGrade, settings().maxGrade);
  }
  return grades;
}
