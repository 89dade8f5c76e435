import type { ReactNode } from "react";
import { orRefuse } from "@/app/_server/page-context";
import { classReportPage } from "@/app/_server/report-pages";
import type { ClassPageProps } from "@/app/_server/staff-pages";
import { NoLearners } from "@/components/reports/report-bar";
import { SkillView } from "@/components/reports/skill-view";
import { readParam } from "@/lib/domain/query";
import { getSkillReport } from "@/lib/server/reports/get-skill-report";

export default async function ClassSkillPage({
  params,
  searchParams,
}: ClassPageProps): Promise<ReactNode> {
  const { classId } = await params;
  const { ctx, cohort, mayOpen } = await classReportPage(classId);
  if (cohort.learners.length === 0) return <NoLearners classId={classId} />;
  const report = await orRefuse(
    getSkillReport(ctx, cohort, readParam(await searchParams, "skill_id") ?? ""),
  );
  return <SkillView report={report} mayRender={mayOpen("/renderingtool")} />;
}
