import type { Metadata } from "next";
import type { ReactNode } from "react";
import { orRefuse, pageContext } from "@/app/_server/page-context";
import type { PageProps } from "@/app/_server/search-params";
import { PlanActions } from "@/components/placement/plan-actions";
import { ResultsTable } from "@/components/placement/results-table";
import { StudyPlan } from "@/components/placement/study-plan";
import { PageHeader } from "@/components/ui/page-header";
import { localDay } from "@/lib/domain/access/local-day";
import { learnerName } from "@/lib/domain/placement/words";
import { readId } from "@/lib/domain/query";
import { getPlacement } from "@/lib/server/placement/get-placement";

export const metadata: Metadata = { title: "Study Plan" };

export default async function StudyPlanPage({ searchParams }: PageProps): Promise<ReactNode> {
  const ctx = await pageContext();
  const placement = await orRefuse(getPlacement(ctx, readId((await searchParams).user_id)));
  const { learner, standings } = placement;
  const { name, timeZone } = learner.organization;
  return (
    <>
      <PageHeader
        title={<span className="wrap-anywhere">{`Study Plan for ${learnerName(learner)}`}</span>}
        description={`${name} · ${localDay(ctx.now, timeZone)}`}
        actions={<PlanActions actor={ctx.actor} placement={placement} />}
      />
      <StudyPlan placement={placement} />
      <h2 className="mt-8 mb-4 text-xl">The tests behind it</h2>
      <ResultsTable standings={standings} />
    </>
  );
}
