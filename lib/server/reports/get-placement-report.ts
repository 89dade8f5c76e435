import { PLACEMENT_STATUSES, type PlacementLine } from "@/lib/domain/reports/placement-report";
import type { Context } from "../context";
import { listPlacements } from "../placement/list-placements";
import { type Cohort, idsOf } from "./cohort";

function rank({ status, standings }: PlacementLine): number {
  const untested = !standings.la.latest && !standings.voc.latest;
  return PLACEMENT_STATUSES.indexOf(status) + Number(status === "placed" && untested);
}

/** Those who still have to be placed come first, and those placed without a test last. */
export async function getPlacementReport(ctx: Context, cohort: Cohort): Promise<PlacementLine[]> {
  const placements = await listPlacements(ctx, idsOf(cohort));
  const enrollments = await ctx.db.enrollment.findMany({
    where: { learnerId: { in: idsOf(cohort) } },
  });
  return cohort.learners
    .flatMap((learner) => {
      const placement = placements.get(learner.id);
      const own = enrollments.filter(({ learnerId }) => learnerId === learner.id);
      const startGrades = Object.fromEntries(own.map((each) => [each.subject, each.startGrade]));
      return placement ? { ...learner, ...placement, startGrades } : [];
    })
    .sort((a, b) => rank(a) - rank(b));
}
