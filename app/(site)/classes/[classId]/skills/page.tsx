import type { ReactNode } from "react";
import { orRefuse } from "@/app/_server/page-context";
import { classReportPage } from "@/app/_server/report-pages";
import type { ClassPageProps } from "@/app/_server/staff-pages";
import { NoLearners } from "@/components/reports/report-bar";
import { SkillsReport } from "@/components/reports/skills-report";
import { readGridChoice } from "@/lib/domain/reports/links";
import { getMasteryGrid } from "@/lib/server/reports/get-mastery-grid";

export default async function ClassSkillsPage({
  params,
  searchParams,
}: ClassPageProps): Promise<ReactNode> {
  const { classId } = await params;
  const { ctx, cohort, mayOpen } = await classReportPage(classId);
  if (cohort.learners.length === 0) return <NoLearners classId={classId} />;
  const grid = await orRefuse(getMasteryGrid(ctx, cohort, readGridChoice(await searchParams)));
  return (
    <SkillsReport classId={classId} grid={grid} mayManageSkills={mayOpen("/aeskillmanagement")} />
  );
}
