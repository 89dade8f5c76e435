import type { ReactNode } from "react";
import { orRefuse } from "@/app/_server/page-context";
import { classReportPage } from "@/app/_server/report-pages";
import type { ClassPageProps } from "@/app/_server/staff-pages";
import { WeekOverview } from "@/components/reports/week-overview";
import { readParam } from "@/lib/domain/query";
import { readSort } from "@/lib/domain/reports/links";
import { getWeekReport } from "@/lib/server/reports/get-week-report";

export default async function ClassWeekPage({
  params,
  searchParams,
}: ClassPageProps): Promise<ReactNode> {
  const { classId } = await params;
  const { ctx, cohort } = await classReportPage(classId);
  const query = await searchParams;
  const report = await orRefuse(getWeekReport(ctx, cohort, readParam(query, "week")));
  return <WeekOverview classId={classId} report={report} sort={readSort(query)} />;
}
