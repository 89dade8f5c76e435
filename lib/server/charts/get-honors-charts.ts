import { addDays } from "@/lib/domain/access/local-day";
import type { LineChart } from "@/lib/domain/charts/chart";
import { honorsChart } from "@/lib/domain/charts/line-charts";
import { sees } from "@/lib/domain/home/visibility";
import { schoolYearOf } from "@/lib/domain/rewards/honors";
import type { Context } from "../context";
import { runRead } from "../database/reads";
import { goalsRead } from "../home/own-reads";
import { loadSituation } from "../home/situation";
import { findWeekSummaries } from "../weeks/week-store";

/** This school year, with a chart for each subject in which the learner is placed. */
export async function getHonorsCharts(
  ctx: Context,
  { userId, withGoals = false }: { userId?: string; withGoals?: boolean },
): Promise<LineChart[]> {
  const situation = await loadSituation(ctx, userId);
  const { user, learner, today } = situation;
  const { schoolYear, maxGrade } = learner;
  const since = addDays(schoolYearOf(schoolYear, today).firstDay, -6);
  const weeks = await findWeekSummaries(ctx.db, { learnerId: user.id, monday: { gte: since } });
  const goals = withGoals && sees(user, "goals") ? await runRead(ctx.db, goalsRead(situation)) : [];
  return learner.enrollments.map(({ subject, startGrade }) => {
    const schoolGrade = user.schoolGrade ?? startGrade;
    return honorsChart({ subject, weeks, today, schoolGrade, schoolYear, maxGrade, goals });
  });
}
