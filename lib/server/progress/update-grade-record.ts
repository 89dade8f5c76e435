import type { CoursePlace } from "@/lib/domain/practice/links";
import { type GradeRecord, newGradeRecord } from "@/lib/domain/scoring/standing";
import type { Db } from "../context";

export async function updateGradeRecord(
  db: Db,
  learnerId: string,
  { subject, grade }: CoursePlace,
  changes: Partial<Omit<GradeRecord, "subject" | "grade">>,
): Promise<void> {
  await db.gradeRecord.upsert({
    where: { learnerId_subject_grade: { learnerId, subject, grade } },
    create: { learnerId, ...newGradeRecord(subject, grade), ...changes },
    update: changes,
  });
}
