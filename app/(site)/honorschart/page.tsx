import type { Metadata } from "next";
import type { ReactNode } from "react";
import { orRefuse, pageContext } from "@/app/_server/page-context";
import type { PageProps } from "@/app/_server/search-params";
import { LearnerField, NoChart } from "@/components/charts/chart-fields";
import { ChartCard } from "@/components/charts/chart-figure";
import { ChartSearch } from "@/components/charts/chart-search";
import { PageHeader } from "@/components/ui/page-header";
import { readCourseAddress } from "@/lib/domain/practice/read-address";
import { chooseLearner } from "@/lib/server/charts/choose-learner";
import { drawForPage } from "@/lib/server/charts/draw-chart";
import { getHonorsCharts } from "@/lib/server/charts/get-honors-charts";

export const metadata: Metadata = { title: "Honors Chart" };

const SIZE = { width: 1100, height: 600 };

export default async function HonorsChartPage({ searchParams }: PageProps): Promise<ReactNode> {
  const ctx = await pageContext();
  const { userId } = readCourseAddress(await searchParams);
  const { learner, learners } = await orRefuse(chooseLearner(ctx, userId));
  const charts = learner ? await getHonorsCharts(ctx, { userId }) : [];
  return (
    <>
      <PageHeader
        title="Honors Chart"
        description={
          learner && `${learner.name} · Reach a shaded zone to earn its honor for the quarter.`
        }
      />
      {learners && (
        <ChartSearch>
          <LearnerField learners={learners} userId={userId} />
        </ChartSearch>
      )}
      <div className="grid gap-5">
        {charts.map((chart) => (
          <ChartCard key={chart.subject} chart={drawForPage(chart, SIZE)} />
        ))}
      </div>
      {charts.length === 0 && (
        <NoChart title={learner ? "No chart yet" : "Choose a learner"}>
          {learner
            ? "The charts begin once a starting grade is chosen on Home."
            : "Their charts show this school year against what each honor takes."}
        </NoChart>
      )}
    </>
  );
}
