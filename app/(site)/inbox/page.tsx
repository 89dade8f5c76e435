import type { Metadata } from "next";
import type { ReactNode } from "react";
import { orRefuse, pageContext } from "@/app/_server/page-context";
import type { PageProps } from "@/app/_server/search-params";
import { NameSearch } from "@/components/forms/name-search";
import { InboxTable } from "@/components/inbox/inbox-table";
import { ProgressMailSwitch } from "@/components/inbox/mail-controls";
import { Card } from "@/components/ui/card";
import { EmptyState } from "@/components/ui/empty-state";
import { Notice } from "@/components/ui/notice";
import { PageHeader } from "@/components/ui/page-header";
import { Pagination } from "@/components/ui/pagination";
import { NO_MAIL_SERVICE } from "@/lib/domain/mail/delivery";
import { readPage } from "@/lib/domain/placement/links";
import { getInbox } from "@/lib/server/placement/inbox";

export const metadata: Metadata = { title: "Results Inbox" };

export default async function InboxPage({ searchParams }: PageProps): Promise<ReactNode> {
  const ctx = await pageContext();
  const query = await searchParams;
  const page = readPage(query.page);
  const search = typeof query.search === "string" ? query.search.slice(0, 100) : "";
  const { rows, pageCount, mailIsSetUp, ownAddress, wantsProgressMail } = await orRefuse(
    getInbox(ctx, { page, search }),
  );
  return (
    <>
      <PageHeader
        title="Results Inbox"
        description="Each test that your learners finish, and the mail about it."
      />
      {!mailIsSetUp && (
        <Notice tone="warning" title="Results are not being mailed" className="mb-4">
          {NO_MAIL_SERVICE}
        </Notice>
      )}
      {mailIsSetUp && !ownAddress && (
        <Notice tone="warning" className="mb-4">
          Your account has no e-mail address, so results reach you only here. An admin can add one.
        </Notice>
      )}
      <div className="mb-4 flex flex-wrap items-center justify-between gap-3">
        <NameSearch search={search} />
        <ProgressMailSwitch wanted={wantsProgressMail} />
      </div>
      <Card flush>
        {rows.length > 0 ? (
          <InboxTable rows={rows} timeZone={ctx.actor.organization.timeZone} />
        ) : (
          <EmptyState title={search ? "No results under that name" : "No results yet"}>
            {search
              ? "Try part of the name, or the username."
              : "When one of your learners finishes a test, the result lands here."}
          </EmptyState>
        )}
      </Card>
      <Pagination
        {...{ page, pageCount }}
        hrefFor={(to) => `/inbox?${new URLSearchParams({ search, page: `${to}` })}`}
        className="mt-6"
      />
    </>
  );
}
