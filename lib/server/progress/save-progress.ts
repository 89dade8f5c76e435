import type { CoursePlace } from "@/lib/domain/practice/links";
import type { SkillProgress } from "@/lib/domain/practice/skill-progress";
import { type GradeRecord, newGradeRecord } from "@/lib/domain/scoring/standing";
import type { Db } from "../context";

export async function saveSkillProgress(
  db: Db,
  learnerId: string,
  progress: SkillProgress,
): Promise<void> {
  await db.skillProgress.upsert({
    where: { learnerId_skillId: { learnerId, skillId: progress.skillId } },
    create: { learnerId, ...progress },
    update: progress,
  });
}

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
