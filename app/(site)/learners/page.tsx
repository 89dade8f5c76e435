import type { Metadata } from "next";
import type { ReactNode } from "react";
import { orRefuse, pageContext } from "@/app/_server/page-context";
import { type PageProps, readPage } from "@/app/_server/search-params";
import { CallDialog } from "@/components/forms/call-dialog";
import { GradeOptions } from "@/components/forms/course-options";
import { UsernameInput } from "@/components/forms/username-input";
import { LearnerTable } from "@/components/manage/learner-table";
import { Button } from "@/components/ui/button";
import { EmptyState } from "@/components/ui/empty-state";
import { Input, Select } from "@/components/ui/field";
import { PageHeader } from "@/components/ui/page-header";
import { Pagination } from "@/components/ui/pagination";
import { isOneOf, MANAGER_ROLES } from "@/lib/domain/access/roles";
import { countOf } from "@/lib/domain/classes/names";
import { GRADES } from "@/lib/domain/course/grades";
import { readParam } from "@/lib/domain/query";
import { listLearners } from "@/lib/server/manage/list-learners";

export const metadata: Metadata = { title: "Learners" };

export default async function LearnersPage({ searchParams }: PageProps): Promise<ReactNode> {
  const ctx = await pageContext();
  const query = await searchParams;
  const [search, page] = [readParam(query, "search") ?? "", readPage(query)];
  const { lines, total, pageCount } = await orRefuse(listLearners(ctx, search, page));
  const manages = isOneOf(ctx.actor.role, MANAGER_ROLES);
  const add = (
    <CallDialog
      call="/learneraccount:addLearner"
      label="Add a Learner"
      variant="primary"
      submitLabel="Make the Account"
      description="For a whole class, import a roster under Classes."
    >
      <Input label="First name" name="first_name" required maxLength={100} />
      <Input label="Last name" name="last_name" maxLength={100} />
      <UsernameInput />
      <Select label="School grade" name="grade" required defaultValue="">
        <option value="" disabled>
          Choose one
        </option>
        <GradeOptions grades={GRADES} />
      </Select>
      <Input type="date" label="Subscription ends (optional)" name="expire_ts" />
    </CallDialog>
  );
  return (
    <>
      <PageHeader
        title="Learners"
        description={countOf(total, "learner")}
        actions={manages && add}
      />
      <form role="search" className="mb-5 flex max-w-lg gap-3">
        <Input
          type="search"
          label="Name or username"
          hideLabel
          placeholder="Name or username"
          name="search"
          defaultValue={search}
          className="min-w-0 flex-1"
        />
        <Button type="submit" variant="secondary">
          Search
        </Button>
      </form>
      {lines.length > 0 ? (
        <LearnerTable lines={lines} withAccounts={manages} />
      ) : (
        <EmptyState title="No learners found">
          {search ? "Try the first letters of a name." : "Import a roster under Classes."}
        </EmptyState>
      )}
      <Pagination
        {...{ page, pageCount }}
        hrefFor={(each) => `/learners?${new URLSearchParams({ search, page: `${each}` })}`}
        className="mt-5"
      />
    </>
  );
}
