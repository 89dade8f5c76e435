import type { ReactNode } from "react";
import { classReportPage } from "@/app/_server/report-pages";
import type { ClassPageProps } from "@/app/_server/staff-pages";
import { HelpView } from "@/components/reports/help-view";
import { NoLearners } from "@/components/reports/report-bar";
import { getHelpReport } from "@/lib/server/reports/get-help-report";

export default async function ClassHelpPage({ params }: ClassPageProps): Promise<ReactNode> {
  const { classId } = await params;
  const { ctx, cohort } = await classReportPage(classId);
  if (cohort.learners.length === 0) return <NoLearners classId={classId} />;
  return <HelpView classId={classId} report={await getHelpReport(ctx, cohort)} />;
}
