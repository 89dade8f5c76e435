import type { Metadata } from "next";
import type { ReactNode } from "react";
import { orRefuse, pageContext } from "@/app/_server/page-context";
import type { PageProps } from "@/app/_server/search-params";
import { LearnerField, NoChart, SectionField } from "@/components/charts/chart-fields";
import { ChartCard } from "@/components/charts/chart-figure";
import { ChartSearch } from "@/components/charts/chart-search";
import { Input } from "@/components/ui/field";
import { Notice } from "@/components/ui/notice";
import { PageHeader } from "@/components/ui/page-header";
import { addDays, localDay } from "@/lib/domain/access/local-day";
import { chartDayLimits, chartDaysFault } from "@/lib/domain/charts/chart-days";
import { readCourseAddress } from "@/lib/domain/practice/read-address";
import { chooseLearner } from "@/lib/server/charts/choose-learner";
import { drawForPage } from "@/lib/server/charts/draw-chart";
import { getProgressChart } from "@/lib/server/charts/get-progress-chart";

export const metadata: Metadata = { title: "User Progress Chart" };

const DEFAULT_DAYS = 91;

export default async function ProgressChartPage({ searchParams }: PageProps): Promise<ReactNode> {
  const ctx = await pageContext();
  const query = await searchParams;
  const { userId, subject = "la" } = readCourseAddress(query);
  const today = localDay(ctx.now, ctx.actor.organization.timeZone);
  const days = [
    String(query.from || addDays(today, -DEFAULT_DAYS)),
    String(query.to || today),
  ].sort() as [string, string];
  const fault = chartDaysFault(days, today);
  const { learner, learners } = await orRefuse(chooseLearner(ctx, userId));
  const chart =
    learner && !fault && (await orRefuse(getProgressChart(ctx, { userId, subject, days })));
  const dayField = { type: "date", required: true, ...chartDayLimits(today) };
  return (
    <>
      <PageHeader title="User Progress Chart" description={learner?.name} />
      <ChartSearch>
        {learners && <LearnerField learners={learners} userId={userId} />}
        {!learners && userId && <input type="hidden" name="user_id" value={userId} />}
        <SectionField subject={subject} />
        <Input key={`from ${days}`} label="From" name="from" defaultValue={days[0]} {...dayField} />
        <Input key={`to ${days}`} label="To" name="to" defaultValue={days[1]} {...dayField} />
      </ChartSearch>
      {fault && <Notice tone="danger">{fault}</Notice>}
      {!learner && !fault && (
        <NoChart title="Choose a learner">Their chart shows where they stood week by week.</NoChart>
      )}
      {chart && chart.table.rows.length > 0 && <ChartCard chart={drawForPage(chart)} />}
      {chart && chart.table.rows.length === 0 && (
        <NoChart title={chart.summary}>Try other dates, or the other section.</NoChart>
      )}
    </>
  );
}
