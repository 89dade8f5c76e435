import type { Metadata } from "next";
import type { ReactNode } from "react";
import { orRefuse, pageContext } from "@/app/_server/page-context";
import type { PageProps } from "@/app/_server/search-params";
import { FaultReportList } from "@/components/review/fault-report-list";
import { SkillPicker } from "@/components/review/skill-picker";
import { SkillReviewView } from "@/components/review/skill-review-view";
import { ButtonLink } from "@/components/ui/button";
import { Collapsible } from "@/components/ui/collapsible";
import { EmptyState } from "@/components/ui/empty-state";
import { PageHeader } from "@/components/ui/page-header";
import { readCourseAddress } from "@/lib/domain/practice/read-address";
import { openRenderingTool } from "@/lib/server/review/open-rendering-tool";

export const metadata: Metadata = { title: "Problem Rendering" };

export default async function RenderingToolPage({ searchParams }: PageProps): Promise<ReactNode> {
  const ctx = await pageContext();
  const { skill, openReports, ...place } = await orRefuse(
    openRenderingTool(ctx, readCourseAddress(await searchParams)),
  );
  return (
    <>
      <PageHeader
        title="Problem Rendering"
        description="Try any problem of the English course as learners see it. Nothing you answer is saved."
        actions={
          <ButtonLink href="/zeus" variant="secondary" size="sm">
            Preview your own problem
          </ButtonLink>
        }
      />
      {openReports.length > 0 && (
        <Collapsible title={`Reported problems (${openReports.length})`} className="mb-6">
          <FaultReportList reports={openReports} />
        </Collapsible>
      )}
      <SkillPicker {...place} skillId={skill?.id} />
      {skill ? (
        <SkillReviewView skill={skill} showIds={ctx.actor.toggles.showProblemId} />
      ) : (
        <EmptyState title="This grade has no problems">Choose another grade.</EmptyState>
      )}
    </>
  );
}
