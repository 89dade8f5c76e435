import { notFound } from "next/navigation";
import type { ReactNode } from "react";
import { learnerReportPage } from "@/app/_server/report-pages";
import type { LearnerPageProps } from "@/app/_server/staff-pages";
import { LearnerOverview } from "@/components/reports/learner-overview";
import { otherReportLinks } from "@/lib/domain/reports/links";
import { getProgressReports } from "@/lib/server/reports/get-progress-reports";
import { getWeekReport } from "@/lib/server/reports/get-week-report";
import { listAnswers } from "@/lib/server/reports/list-answers";

export default async function LearnerPage({ params }: LearnerPageProps): Promise<ReactNode> {
  const { learnerId } = await params;
  const { ctx, cohort, mayOpen } = await learnerReportPage(learnerId);
  const [row] = (await getWeekReport(ctx, cohort)).rows;
  const [progress] = await getProgressReports(ctx, cohort);
  if (!row || !progress) notFound();
  const mistakes = await listAnswers(ctx, cohort, { wrongOnly: true }, { size: 5 });
  const links = otherReportLinks(learnerId).filter(({ href }) => mayOpen(href));
  return (
    <LearnerOverview
      {...{ row, progress, links }}
      mistakes={mistakes.rows}
      timeZone={cohort.timeZone}
    />
  );
}
