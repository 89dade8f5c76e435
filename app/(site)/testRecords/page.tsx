import type { Metadata } from "next";
import type { ReactNode } from "react";
import { orRefuse, pageContext } from "@/app/_server/page-context";
import type { PageProps } from "@/app/_server/search-params";
import { RefreshButton } from "@/components/placement/refresh-button";
import { ResultCard } from "@/components/placement/result-card";
import { ButtonLink } from "@/components/ui/button";
import { EmptyState } from "@/components/ui/empty-state";
import { PageHeader } from "@/components/ui/page-header";
import { Pagination } from "@/components/ui/pagination";
import { readPage, setupLink } from "@/lib/domain/placement/links";
import { listTests } from "@/lib/server/placement/list-tests";

export const metadata: Metadata = { title: "My Test Record" };

export default async function TestRecordsPage({ searchParams }: PageProps): Promise<ReactNode> {
  const ctx = await pageContext();
  const { toggles, testAccountType, organization } = ctx.actor;
  const { tests, page, pageCount } = await orRefuse(
    listTests(ctx, { page: readPage((await searchParams).page) }),
  );
  const hasBack = toggles.accountSetup && testAccountType !== "regular";
  return (
    <>
      <PageHeader
        title="My Test Record"
        back={hasBack ? { href: setupLink(), label: "Back" } : undefined}
        actions={<RefreshButton>Get My Test Results</RefreshButton>}
      />
      {tests.length === 0 ? (
        <EmptyState
          title="No tests here yet"
          action={toggles.startATest && <ButtonLink href="/configTest">Start A Test</ButtonLink>}
        >
          Every test that you take is kept here, with its answers.
        </EmptyState>
      ) : (
        <ul className="grid gap-5 md:grid-cols-2">
          {tests.map((test) => (
            <ResultCard
              key={test.id}
              test={test}
              timeZone={organization.timeZone}
              detailsLabel="View Details"
              canResume
            />
          ))}
        </ul>
      )}
      <Pagination
        {...{ page, pageCount }}
        hrefFor={(to) => `/testRecords?page=${to}`}
        className="mt-6"
      />
    </>
  );
}
