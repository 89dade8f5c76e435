import { addDays, type LocalDay } from "@/lib/domain/access/local-day";
import { ROLES } from "@/lib/domain/access/roles";
import type { Rule } from "@/lib/domain/access/rule";
import type { LineChart } from "@/lib/domain/charts/chart";
import { chartDaysFault } from "@/lib/domain/charts/chart-days";
import { progressChart } from "@/lib/domain/charts/line-charts";
import type { Subject } from "@/lib/domain/course/subjects";
import { requireAccess } from "../access/require-access";
import type { Context } from "../context";
import { badRequest } from "../errors";
import { loadSituation } from "../home/situation";
import { findWeekSummaries } from "../weeks/week-store";

export const MAY_CHART_PROGRESS: Rule = { roles: ROLES, toggle: "userProgressChart" };

interface ProgressQuery {
  userId?: string;
  subject: Subject;
  /** In either order. */
  days: [LocalDay, LocalDay];
}

export async function getProgressChart(ctx: Context, query: ProgressQuery): Promise<LineChart> {
  requireAccess(ctx.actor, MAY_CHART_PROGRESS);
  const { user, today } = await loadSituation(ctx, query.userId);
  const [firstDay, lastDay] = query.days.toSorted() as ProgressQuery["days"];
  const fault = chartDaysFault(query.days, today);
  if (fault) throw badRequest(fault);
  const weeks = await findWeekSummaries(ctx.db, {
    learnerId: user.id,
    monday: { gte: addDays(firstDay, -6), lte: lastDay },
  });
  return progressChart({ subject: query.subject, weeks, today }, firstDay, lastDay);
}
