import type { HelpReport } from "@/lib/domain/reports/help-report";
import { groupBySkill } from "@/lib/domain/reports/needs";
import type { Context } from "../context";
import { type Cohort, idsOf } from "./cohort";
import { findMistakes } from "./find-mistakes";
import { getWeekReport } from "./get-week-report";

const GROUPS_IN_FULL = 8;

export async function getHelpReport(ctx: Context, cohort: Cohort): Promise<HelpReport> {
  const { rows } = await getWeekReport(ctx, cohort);
  const all = groupBySkill(rows);
  const first = all.slice(0, GROUPS_IN_FULL);
  const searches = first.map(({ skill, members }) => ({
    skillId: skill.id,
    learnerIds: members.map(({ id }) => id),
  }));
  const mistakes = await findMistakes(ctx, cohort, searches, 1);
  const assigned = await ctx.db.assignedSkill.findMany({
    where: { learnerId: { in: idsOf(cohort) } },
  });
  return {
    rows,
    groups: first.map((group, index) => ({
      ...group,
      ...(mistakes[index] ?? { common: null, latest: [] }),
      assignedIds: assigned
        .filter(({ skillId }) => skillId === group.skill.id)
        .map(({ learnerId }) => learnerId),
    })),
    otherGroups: all.slice(GROUPS_IN_FULL),
  };
}
