import type { LearnerSkills } from "@/lib/domain/reports/mastery";
import type { Db } from "../context";
import type { Prisma } from "../database/generated/client";
import { type Cohort, idsOf } from "./cohort";

/** Where each learner stands in the skills that `wanted` names, and which are disabled for them. */
export async function loadSkills(
  db: Db,
  cohort: Cohort,
  wanted: Prisma.SkillProgressWhereInput,
): Promise<(learnerId: string) => LearnerSkills> {
  const learnerId = { in: idsOf(cohort) };
  const byLearner = new Map<string, LearnerSkills>();
  function skillsOf(id: string): LearnerSkills {
    const skills = byLearner.get(id) ?? { states: new Map(), disabled: new Set() };
    byLearner.set(id, skills);
    return skills;
  }

  const states = await db.skillProgress.findMany({
    where: { AND: [{ learnerId }, wanted] },
    select: {
      ...{ learnerId: true, skillId: true, level: true, learned: true, stuck: true },
      ...{ firstTries: true, firstTriesRight: true, lastPracticedAt: true },
    },
  });
  for (const state of states) skillsOf(state.learnerId).states.set(state.skillId, state);

  const switches = await db.$queryRaw<{ learnerId: string | null; skillId: string }[]>`
    SELECT "learnerId", "skillId" FROM "DisabledSkill"
    WHERE "organizationId" = ${cohort.organizationId} OR "learnerId" = ANY(${learnerId.in})
    UNION ALL
    SELECT m."learnerId", d."skillId" FROM "ClassMember" m
    JOIN "Class" c ON c."id" = m."classId" AND c."archivedAt" IS NULL
    JOIN "DisabledSkill" d ON d."classId" = m."classId"
    WHERE m."learnerId" = ANY(${learnerId.in})`;
  for (const off of switches) {
    for (const id of off.learnerId ? [off.learnerId] : learnerId.in) {
      skillsOf(id).disabled.add(off.skillId);
    }
  }
  return skillsOf;
}
