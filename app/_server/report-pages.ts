import { canOpen } from "@/lib/domain/access/routes";
import type { Context } from "@/lib/server/context";
import { classCohort, type Cohort, learnerCohort } from "@/lib/server/reports/cohort";
import { settings } from "@/lib/server/settings";
import { pageContext } from "./page-context";
import { pageClass, pageLearner } from "./staff-pages";

interface ReportPage {
  ctx: Context;
  cohort: Cohort;
  mayOpen: (href: string) => boolean;
}

function reportPage(ctx: Context, cohort: Cohort): ReportPage {
  return { ctx, cohort, mayOpen: (href) => canOpen(ctx.actor, href, settings().region) };
}

export async function classReportPage(classId: string): Promise<ReportPage> {
  const ctx = await pageContext();
  return reportPage(ctx, await classCohort(ctx, await pageClass(classId)));
}

export async function learnerReportPage(learnerId: string): Promise<ReportPage> {
  const ctx = await pageContext();
  return reportPage(ctx, await learnerCohort(ctx, (await pageLearner(learnerId)).learner));
}
