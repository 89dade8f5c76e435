import type { Metadata } from "next";
import type { ReactNode } from "react";
import { orRefuse, pageContext } from "@/app/_server/page-context";
import { type PageProps, readPage } from "@/app/_server/search-params";
import { FormButton } from "@/components/forms/call-form";
import { GradeSelect } from "@/components/forms/grade-select";
import { NameSearch } from "@/components/forms/name-search";
import { UsernameInput } from "@/components/forms/username-input";
import { LearnerTable } from "@/components/manage/learner-table";
import { ButtonLink } from "@/components/ui/button";
import { Card } from "@/components/ui/card";
import { EmptyState } from "@/components/ui/empty-state";
import { Input } from "@/components/ui/field";
import { LinkTabs } from "@/components/ui/link-tabs";
import { Notice } from "@/components/ui/notice";
import { PageHeader } from "@/components/ui/page-header";
import { Pagination } from "@/components/ui/pagination";
import {
  ENDING_WITHIN_DAYS,
  LEARNER_FILTER_NAMES,
  type LearnerFilter,
  learnersLink,
} from "@/lib/domain/access/learner-filters";
import { isAdmin, isOneOf, MANAGER_ROLES } from "@/lib/domain/access/roles";
import { countOf } from "@/lib/domain/classes/names";
import { readParam } from "@/lib/domain/query";
import { listLearners } from "@/lib/server/manage/list-learners";

export const metadata: Metadata = { title: "Learners" };

const NONE: Record<LearnerFilter, string> = {
  all: "Make a class and paste its names, or import a roster.",
  unplaced: "Nobody is waiting to be placed.",
  ending: `No subscription ends within ${ENDING_WITHIN_DAYS} days.`,
  duplicates: "Nobody added in the last month shares a name with another learner.",
};

export default async function LearnersPage({ searchParams }: PageProps): Promise<ReactNode> {
  const ctx = await pageContext();
  const query = await searchParams;
  const [search, page] = [readParam(query, "search") ?? "", readPage(query)];
  const { role } = ctx.actor;
  const manages = isOneOf(role, MANAGER_ROLES);
  const filters: LearnerFilter[] = ["all", "unplaced"];
  if (manages) filters.push("ending");
  if (isAdmin(role)) filters.push("duplicates");
  const filter = filters.find((each) => each === readParam(query, "show")) ?? "all";
  const { lines, total, pageCount } = await orRefuse(listLearners(ctx, { search, filter, page }));
  const hasNobody = total === 0 && filter === "all" && !search;
  const add = (
    <FormButton
      call="/learneraccount:addLearner"
      label="Add a learner"
      variant="primary"
      submitLabel="Make the account"
      description="For a whole class, import a roster under Classes."
    >
      <Input label="First name" name="first_name" required maxLength={100} />
      <Input label="Last name" name="last_name" maxLength={100} />
      <UsernameInput />
      <GradeSelect label="School grade" name="grade" required defaultValue="">
        <option value="" disabled>
          Choose one
        </option>
      </GradeSelect>
      <Input type="date" label="Subscription ends (optional)" name="expire_ts" />
    </FormButton>
  );
  return (
    <>
      <PageHeader
        title="Learners"
        description={countOf(total, "learner")}
        actions={manages && add}
      />
      <div className="mb-5 flex flex-wrap items-center justify-between gap-3">
        <LinkTabs
          label="Show"
          tabs={filters.map((each) => ({
            href: learnersLink(each, search),
            label: LEARNER_FILTER_NAMES[each],
            current: each === filter,
          }))}
        />
        <NameSearch search={search}>
          {filter !== "all" && <input type="hidden" name="show" value={filter} />}
        </NameSearch>
      </div>
      {filter === "duplicates" && lines.length > 0 && (
        <Notice className="mb-5">
          If two of these are one child, open the Settings of each: add the account with their work
          to the new class, and archive the other. Namesakes leave this list after a month.
        </Notice>
      )}
      {lines.length > 0 ? (
        <LearnerTable lines={lines} withAccounts={manages} withOrganizations={role === "admin"} />
      ) : (
        <Card>
          <EmptyState
            title={hasNobody ? "No learners yet" : "No learners found"}
            action={hasNobody && <ButtonLink href="/classes">Open Classes</ButtonLink>}
          >
            {search ? "Try the first letters of a name." : NONE[filter]}
          </EmptyState>
        </Card>
      )}
      <Pagination
        {...{ page, pageCount }}
        hrefFor={(each) => learnersLink(filter, search, each)}
        className="mt-5"
      />
    </>
  );
}
