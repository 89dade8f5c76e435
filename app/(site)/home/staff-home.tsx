import type { ReactNode } from "react";
import { classReportPage } from "@/app/_server/report-pages";
import { ClassSwitch } from "@/components/reports/class-switch";
import { ManagerOverview } from "@/components/reports/manager-overview";
import { WeekOverview } from "@/components/reports/week-overview";
import { WeekTable } from "@/components/reports/week-table";
import { SectionTabs } from "@/components/staff/section-tabs";
import { CLASS_TABS } from "@/components/staff/tabs";
import { ButtonLink } from "@/components/ui/button";
import { EmptyState } from "@/components/ui/empty-state";
import { Mascot } from "@/components/ui/mascot";
import { PageHeader } from "@/components/ui/page-header";
import { isOneOf, MANAGER_ROLES } from "@/lib/domain/access/roles";
import { isAllowed } from "@/lib/domain/access/rule";
import { classLink, NEW_CLASS_LINK } from "@/lib/domain/classes/links";
import { countOf } from "@/lib/domain/classes/names";
import type { Query } from "@/lib/domain/query";
import { readSort, weekLink } from "@/lib/domain/reports/links";
import { nextSteps } from "@/lib/domain/reports/overview";
import type { Context } from "@/lib/server/context";
import { managedCohort } from "@/lib/server/reports/cohort";
import { getOverview } from "@/lib/server/reports/get-overview";
import { getWeekReport } from "@/lib/server/reports/get-week-report";
import { listTaughtClasses } from "@/lib/server/reports/list-taught-classes";

interface StaffHomeProps {
  ctx: Context;
  query: Query;
}

export function StaffHome(props: StaffHomeProps): ReactNode {
  return isOneOf(props.ctx.actor.role, MANAGER_ROLES) ? (
    <ManagerHome {...props} />
  ) : (
    <TeacherHome {...props} />
  );
}

async function TeacherHome({ ctx, query }: StaffHomeProps): Promise<ReactNode> {
  const { actor } = ctx;
  const classes = await listTaughtClasses(ctx);
  const [first] = classes;
  if (!first) {
    return (
      <EmptyState
        as="h1"
        title={`Welcome, ${actor.firstName}`}
        art={<Mascot mood="cheer" />}
        action={<ButtonLink href={NEW_CLASS_LINK}>Make a class</ButtonLink>}
      >
        Make a class, paste its names and print the sign-in cards. This page then shows who needs
        help with what.
      </EmptyState>
    );
  }
  const { cohort } = await classReportPage(first.id);
  const tabs = CLASS_TABS.filter(({ access }) => !access || isAllowed(actor, access));
  return (
    <>
      <PageHeader
        title={first.name}
        description={`${countOf(cohort.learners.length, "learner")} · ${actor.organization.name}`}
        actions={<ClassSwitch classes={classes} currentId={first.id} />}
      />
      <SectionTabs label="Class" base={classLink(first.id)} tabs={tabs} />
      <WeekOverview
        classId={first.id}
        report={await getWeekReport(ctx, cohort)}
        sort={readSort(query)}
      />
    </>
  );
}

async function ManagerHome({ ctx, query }: StaffHomeProps): Promise<ReactNode> {
  const { actor } = ctx;
  const overview = await getOverview(ctx);
  const hasOwnLearners = actor.role === "accountManager" && overview.learners > 0;
  const seesOthers = actor.role === "admin" && overview.learners > 0;
  return (
    <>
      <PageHeader
        title={`Welcome, ${actor.firstName}`}
        description={seesOthers ? "Everyone on this installation." : actor.organization.name}
      />
      <ManagerOverview overview={overview} steps={nextSteps(overview, actor)} />
      {hasOwnLearners && (
        <>
          <h2 className="mt-8 mb-4 text-xl">Your learners this week</h2>
          <WeekTable
            report={await getWeekReport(ctx, await managedCohort(ctx))}
            sort={readSort(query)}
            hrefFor={(sort) => weekLink("/home", undefined, sort)}
          />
        </>
      )}
    </>
  );
}
