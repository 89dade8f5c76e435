import type { Metadata } from "next";
import type { ReactNode } from "react";
import { orRefuse, pageContext } from "@/app/_server/page-context";
import { type PageProps, readPage } from "@/app/_server/search-params";
import { ActivitySearch } from "@/components/activity/activity-search";
import { DailyTotalsTable, SessionTable } from "@/components/activity/activity-tables";
import { PageHeader } from "@/components/ui/page-header";
import { Pagination } from "@/components/ui/pagination";
import { isAdmin } from "@/lib/domain/access/roles";
import { readParam } from "@/lib/domain/query";
import { getActivityReport } from "@/lib/server/activity/get-activity-report";

export const metadata: Metadata = { title: "Activity Report" };

const PAGE_SIZE = 50;

export default async function ActivityReportPage({ searchParams }: PageProps): Promise<ReactNode> {
  const ctx = await pageContext();
  const query = await searchParams;
  const [from, to, role, userId] = ["from", "to", "role", "user_id"].map((name) =>
    readParam(query, name),
  );
  const { activity, totals, ...search } = await orRefuse(
    getActivityReport(ctx, { from, to, filter: role, userId }),
  );

  const rows = activity?.rows ?? [];
  const pageCount = Math.ceil(rows.length / PAGE_SIZE);
  const page = readPage(query, pageCount);
  const address = new URLSearchParams({
    ...search.range,
    role: search.filter,
    user_id: userId ?? "",
  });
  return (
    <>
      <PageHeader
        title={search.users || userId ? "User Activity Report" : "Your Activity"}
        description={activity?.name}
      />
      <ActivitySearch {...search} userId={userId} withStaff={isAdmin(ctx.actor.role)} />
      {totals && <DailyTotalsTable totals={totals} />}
      {activity && (
        <SessionTable rows={rows} shown={rows.slice((page - 1) * PAGE_SIZE, page * PAGE_SIZE)} />
      )}
      <Pagination
        {...{ page, pageCount }}
        hrefFor={(each) => `/useractivityreport?${address}&page=${each}`}
        className="mt-5"
      />
    </>
  );
}
