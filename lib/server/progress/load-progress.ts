import type { Subject } from "@/lib/domain/course/subjects";
import type { CoursePlace } from "@/lib/domain/practice/links";
import {
  isGradeDisabled,
  type LearnerProgress,
  type Standing,
  standingIn,
} from "@/lib/domain/scoring/standing";
import type { Actor, Db } from "../context";
import { currentCourse } from "../course/current-course";
import { conflict } from "../errors";
import { settings } from "../settings";

export interface ProgressFilter {
  subject?: Subject;
  grade?: number | { in: number[] };
}

export async function loadProgress(
  db: Db,
  learner: Actor,
  filter: ProgressFilter = {},
): Promise<LearnerProgress> {
  const query = { where: { learnerId: learner.id, ...filter }, omit: { learnerId: true } } as const;
  const records = await db.gradeRecord.findMany(query);
  const skills = await db.skillProgress.findMany(query);
  return {
    records,
    skills: new Map(skills.map((progress) => [progress.skillId, progress])),
    disabledSkillIds: await disabledSkillIds(db, learner),
  };
}

export async function disabledSkillIds(db: Db, learner: Actor): Promise<Set<string>> {
  const rows = await db.disabledSkill.findMany({
    where: {
      OR: [
        { learnerId: learner.id },
        { organizationId: learner.organization.id },
        { class: { archivedAt: null, members: { some: { learnerId: learner.id } } } },
      ],
    },
    select: { skillId: true },
  });
  return new Set(rows.map((row) => row.skillId));
}

export async function loadStanding(
  db: Db,
  learner: Actor,
  { subject, grade }: CoursePlace,
): Promise<Standing> {
  return standingIn(
    currentCourse(),
    await loadProgress(db, learner, { subject, grade }),
    subject,
    grade,
  );
}

export function requireOpenGrade(standing: Standing): void {
  if (isGradeDisabled(standing, settings().maxGrade)) {
    throw conflict(
      standing.locked ? "Your teacher has locked this grade." : "This grade is not available.",
    );
  }
}
