import { ArrowRight, FileText } from "lucide-react";
import type { ReactNode } from "react";
import { ButtonLink } from "@/components/ui/button";
import { Card } from "@/components/ui/card";
import { Notice } from "@/components/ui/notice";
import { Stat } from "@/components/ui/stat";
import { classLink } from "@/lib/domain/classes/links";
import { countOf } from "@/lib/domain/classes/names";
import { classSkillLink, weekLink, withQuery } from "@/lib/domain/reports/links";
import { concernsOf, groupBySkill } from "@/lib/domain/reports/needs";
import { type Sort, totalsOf, type WeekReport } from "@/lib/domain/reports/week-report";
import { percentOrDash, skillName } from "@/lib/domain/reports/words";
import { QuietLink } from "./name-link";
import { NoLearners, ReportBar } from "./report-bar";
import { WeekPicker } from "./week-picker";
import { WeekTable } from "./week-table";

const GROUPS_AT_A_GLANCE = 3;

interface WeekOverviewProps {
  classId: string;
  report: WeekReport;
  sort: Sort;
}

export function WeekOverview({ classId, report, sort }: WeekOverviewProps): ReactNode {
  const { monday, thisMonday, rows } = report;
  if (rows.length === 0) return <NoLearners classId={classId} />;
  const link = (week: string, order: Sort): string =>
    weekLink(classLink(classId), week === thisMonday ? undefined : week, order);
  const totals = totalsOf(rows.flatMap(({ week }) => week ?? []));
  const unplaced = rows.filter(({ placed }) => !placed).length;
  return (
    <div className="space-y-4">
      <ReportBar
        csv={withQuery(`/classreports/${classId}/week`, { week: monday })}
        actions={
          <ButtonLink href={classLink(classId, "report")} variant="secondary" size="sm">
            <FileText /> Parent reports
          </ButtonLink>
        }
      >
        <WeekPicker report={report} hrefFor={(week) => link(week, sort)} />
      </ReportBar>
      {unplaced === rows.length ? (
        <Notice
          title="Nobody is placed yet"
          className="flex-wrap"
          action={
            <ButtonLink href={classLink(classId, "learners")} size="sm">
              Get them started
            </ButtonLink>
          }
        >
          Hand out the sign-in cards. Learners then take the placement test, or you choose their
          grade.
        </Notice>
      ) : (
        <div className="grid gap-4 lg:grid-cols-[2fr_3fr] print:hidden">
          <Card flush className="grid items-center px-6 py-4">
            <dl className="grid grid-cols-2 gap-x-4 gap-y-3">
              <Stat label="Finished the week">
                <OutOf part={totals.finished} whole={totals.assigned} />
              </Stat>
              <Stat label="Practiced">
                <OutOf part={totals.practiced} whole={rows.length} />
              </Stat>
              <Stat label="Average completion">{percentOrDash(totals.completion)}</Stat>
              <Stat label="Right on the first try">{percentOrDash(totals.accuracy)}</Stat>
            </dl>
          </Card>
          <HelpAtAGlance classId={classId} report={report} />
        </div>
      )}
      <WeekTable report={report} sort={sort} hrefFor={(order) => link(monday, order)} />
      <p className="text-sm text-muted">
        Completion is the share of the week’s assignment that is done; extra work takes it past
        100%. Right counts first tries without a hint. Each subject shows the working grade and its
        score out of 100.
      </p>
    </div>
  );
}

export function OutOf({ part, whole }: { part: number; whole: number }): ReactNode {
  return (
    <>
      {part} <span className="text-base font-normal text-muted">of {whole}</span>
    </>
  );
}

function HelpAtAGlance({ classId, report }: Omit<WeekOverviewProps, "sort">): ReactNode {
  const isNow = report.monday === report.thisMonday;
  const count = report.rows.filter(({ needs }) => concernsOf(needs).length > 0).length;
  const groups = groupBySkill(report.rows).slice(0, GROUPS_AT_A_GLANCE);
  const verb = !isNow ? "needed" : count > 1 ? "need" : "needs";
  return (
    <Card as="section" flush className="px-6 py-4">
      <div className="flex min-h-11 flex-wrap items-center justify-between gap-x-3">
        <h3 className="text-lg">{`${count === 0 ? "Nobody" : countOf(count, "learner")} ${verb} help`}</h3>
        {isNow && count + groups.length > 0 && (
          <ButtonLink href={classLink(classId, "help")} size="sm" variant="soft">
            See groups and answers <ArrowRight />
          </ButtonLink>
        )}
      </div>
      {groups.length === 0 && (
        <p className="text-muted">
          Skills that learners get stuck on or slip back in will show here.
        </p>
      )}
      <ul className="mt-1 text-sm">
        {groups.map(({ skill, members }) => (
          <li
            key={skill.id}
            className="grid gap-x-4 border-t py-1.5 first:border-t-0 sm:grid-cols-2"
          >
            <QuietLink href={classSkillLink(classId, skill.id)} className="py-0.5">
              {skillName(skill)}
            </QuietLink>
            <span className="py-0.5 text-muted">{members.map(({ name }) => name).join(", ")}</span>
          </li>
        ))}
      </ul>
    </Card>
  );
}
