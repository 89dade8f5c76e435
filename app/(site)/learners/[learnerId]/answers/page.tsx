import { notFound } from "next/navigation";
import type { ReactNode } from "react";
import { learnerReportPage } from "@/app/_server/report-pages";
import { readPage } from "@/app/_server/search-params";
import type { LearnerPageProps } from "@/app/_server/staff-pages";
import { AnswersView } from "@/components/reports/answers-view";
import { readParam } from "@/lib/domain/query";
import { findSkill } from "@/lib/server/reports/get-week-report";
import { listAnswers } from "@/lib/server/reports/list-answers";

export default async function AnswersPage({
  params,
  searchParams,
}: LearnerPageProps): Promise<ReactNode> {
  const [{ learnerId }, query] = [await params, await searchParams];
  const { ctx, cohort } = await learnerReportPage(learnerId);
  const filter = { wrongOnly: query.show === "wrong", skillId: readParam(query, "skill_id") };
  const skill = filter.skillId ? (findSkill(filter.skillId) ?? notFound()) : undefined;
  const page = readPage(query);
  const answers = await listAnswers(ctx, cohort, filter, { page, size: 30 });
  return (
    <AnswersView {...{ learnerId, filter, skill, page }} {...answers} timeZone={cohort.timeZone} />
  );
}
