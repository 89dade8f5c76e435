import type { SkillReport } from "@/lib/domain/reports/help-report";
import { cellOf } from "@/lib/domain/reports/mastery";
import { skillRef } from "@/lib/domain/reports/needs";
import type { Context } from "../context";
import { currentCourse } from "../course/current-course";
import { notFound } from "../errors";
import { type Cohort, idsOf } from "./cohort";
import { findMistakes } from "./find-mistakes";
import { loadSkills } from "./load-skills";

/** The weakest come first, and those who have not begun come last. */
const ORDER = ["stuck", "learning", "proficient", "notStarted", "disabled"];

export async function getSkillReport(
  ctx: Context,
  cohort: Cohort,
  skillId: string,
): Promise<SkillReport> {
  const skill = currentCourse().skills.get(skillId);
  if (!skill) throw notFound("Skill");
  const learnerIds = idsOf(cohort);
  const skillsOf = await loadSkills(ctx.db, cohort, { skillId });
  const [mistakes] = await findMistakes(ctx, cohort, [{ skillId, learnerIds }], 1);
  const assigned = await ctx.db.assignedSkill.findMany({
    where: { skillId, learnerId: { in: learnerIds } },
  });
  const rows = cohort.learners.map((learner) => ({
    ...learner,
    cell: cellOf([skill], skillsOf(learner.id)),
    assigned: assigned.some(({ learnerId }) => learnerId === learner.id),
  }));
  return {
    skill: skillRef(skill),
    standards: skill.subject === "la" ? skill.standards : [],
    ...(mistakes ?? { common: null, latest: [] }),
    rows: rows.sort(
      ({ cell: a }, { cell: b }) =>
        ORDER.indexOf(a.status) - ORDER.indexOf(b.status) || a.level - b.level,
    ),
  };
}
