import type { Metadata } from "next";
import type { ReactNode } from "react";
import { orRefuse, pageContext } from "@/app/_server/page-context";
import type { PageProps } from "@/app/_server/search-params";
import { NewTrialForm } from "@/components/trials/new-trial-form";
import { TrialsTable } from "@/components/trials/trials-table";
import { ButtonLink } from "@/components/ui/button";
import { Card } from "@/components/ui/card";
import { EmptyState } from "@/components/ui/empty-state";
import { PageHeader } from "@/components/ui/page-header";
import { Pagination } from "@/components/ui/pagination";
import { isOneOf, MANAGER_ROLES } from "@/lib/domain/access/roles";
import { readPage } from "@/lib/domain/placement/links";
import { listTrials } from "@/lib/server/trials/list-trials";

export const metadata: Metadata = { title: "Get Test Account" };

export default async function GetTestAccountPage({ searchParams }: PageProps): Promise<ReactNode> {
  const ctx = await pageContext();
  const page = readPage((await searchParams).page);
  const { trials, pageCount } = await orRefuse(listTrials(ctx, page));
  return (
    <>
      <PageHeader
        title="Get Test Account"
        description="A trial can take the placement tests and see its study plan for 14 days."
        actions={
          <ButtonLink variant="secondary" href="/inbox">
            Results Inbox
          </ButtonLink>
        }
      />
      <Card>
        <NewTrialForm />
      </Card>
      <section id="trials" className="print:hidden">
        <h2 className="mt-8 mb-4 text-xl">Trials</h2>
        <Card flush>
          {trials.length === 0 ? (
            <EmptyState as="h3" title="No trials yet">
              Make one above. It stays in this list until you enroll it.
            </EmptyState>
          ) : (
            <TrialsTable trials={trials} canEnroll={isOneOf(ctx.actor.role, MANAGER_ROLES)} />
          )}
        </Card>
        <Pagination
          {...{ page, pageCount }}
          hrefFor={(to) => `/getTestAccount?page=${to}`}
          className="mt-6"
        />
      </section>
    </>
  );
}
