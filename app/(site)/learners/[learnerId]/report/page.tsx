import type { ReactNode } from "react";
import { learnerReportPage } from "@/app/_server/report-pages";
import { type LearnerPageProps, pageLearner } from "@/app/_server/staff-pages";
import { ParentReports } from "@/components/reports/parent-reports";
import { getProgressReports } from "@/lib/server/reports/get-progress-reports";

export default async function ParentReportPage({ params }: LearnerPageProps): Promise<ReactNode> {
  const { learnerId } = await params;
  const { ctx, cohort } = await learnerReportPage(learnerId);
  const { learner, classes } = await pageLearner(learnerId);
  const from = [...classes.slice(0, 1), learner.organization].map(({ name }) => name);
  return <ParentReports reports={await getProgressReports(ctx, cohort)} from={from} />;
}
