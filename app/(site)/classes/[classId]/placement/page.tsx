import type { ReactNode } from "react";
import { classReportPage } from "@/app/_server/report-pages";
import type { ClassPageProps } from "@/app/_server/staff-pages";
import { PlacementView } from "@/components/reports/placement-view";
import { NoLearners } from "@/components/reports/report-bar";
import { getPlacementReport } from "@/lib/server/reports/get-placement-report";

export default async function ClassPlacementPage({ params }: ClassPageProps): Promise<ReactNode> {
  const { classId } = await params;
  const { ctx, cohort } = await classReportPage(classId);
  if (cohort.learners.length === 0) return <NoLearners classId={classId} />;
  return <PlacementView classId={classId} lines={await getPlacementReport(ctx, cohort)} />;
}
