import type { ReactNode } from "react";
import { classReportPage } from "@/app/_server/report-pages";
import { type ClassPageProps, pageClass } from "@/app/_server/staff-pages";
import { ParentReports } from "@/components/reports/parent-reports";
import { NoLearners } from "@/components/reports/report-bar";
import { getProgressReports } from "@/lib/server/reports/get-progress-reports";

export default async function ClassParentReportsPage({
  params,
}: ClassPageProps): Promise<ReactNode> {
  const { classId } = await params;
  const { ctx, cohort } = await classReportPage(classId);
  if (cohort.learners.length === 0) return <NoLearners classId={classId} />;
  const { name, organization } = await pageClass(classId);
  return (
    <ParentReports
      reports={await getProgressReports(ctx, cohort)}
      from={[name, organization.name]}
    />
  );
}
