import type { Metadata } from "next";
import type { ReactNode } from "react";
import { orRefuse, pageContext } from "@/app/_server/page-context";
import type { PageProps } from "@/app/_server/search-params";
import { NoChart, SectionField } from "@/components/charts/chart-fields";
import { ChartCard } from "@/components/charts/chart-figure";
import { ChartSearch } from "@/components/charts/chart-search";
import { Select } from "@/components/ui/field";
import { PageHeader } from "@/components/ui/page-header";
import { MIN_CROWD, POSITION_GRADES } from "@/lib/domain/charts/position-chart";
import { GRADES, ordinal } from "@/lib/domain/course/grades";
import { readCourseAddress } from "@/lib/domain/practice/read-address";
import { drawForPage } from "@/lib/server/charts/draw-chart";
import { getPositionChart } from "@/lib/server/charts/get-position-chart";

export const metadata: Metadata = { title: "My Position in Grade" };

export default async function MyPositionPage({ searchParams }: PageProps): Promise<ReactNode> {
  const ctx = await pageContext();
  const { subject = "la", grade: asked } = readCourseAddress(await searchParams);
  const grade = Math.max(POSITION_GRADES.lowest, asked ?? ctx.actor.schoolGrade ?? 0);
  const chart = await orRefuse(getPositionChart(ctx, subject, grade));
  return (
    <>
      <PageHeader
        title="My Position in Grade"
        description="How far the learners of one school grade have come, by the grade they are working in and their highest score. Nobody is named."
      />
      <ChartSearch>
        <Select key={grade} label="School grade" name="grade_id" defaultValue={grade}>
          {GRADES.slice(POSITION_GRADES.lowest).map((each) => (
            <option key={each} value={each}>
              {`${ordinal(each)} Grade`}
            </option>
          ))}
        </Select>
        <SectionField subject={subject} />
      </ChartSearch>
      {chart ? (
        <ChartCard chart={drawForPage(chart, { width: 1100, height: 340 })} />
      ) : (
        <NoChart title={`Not enough learners in ${ordinal(grade)} grade`}>
          The chart needs at least {MIN_CROWD}, so that nobody can be picked out. Try another grade.
        </NoChart>
      )}
    </>
  );
}
