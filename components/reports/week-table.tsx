import clsx from "clsx";
import { ArrowDown, ArrowUp, ChevronsUpDown } from "lucide-react";
import type { ReactNode } from "react";
import { Card } from "@/components/ui/card";
import { PageLink } from "@/components/ui/page-link";
import { Table } from "@/components/ui/table";
import type { WeekSummary } from "@/lib/domain/assignments/week";
import { gradeShortName } from "@/lib/domain/course/grades";
import { SUBJECT_NAMES, SUBJECTS } from "@/lib/domain/course/subjects";
import { wholePercent } from "@/lib/domain/home/words";
import {
  type Sort,
  type SortKey,
  sortRows,
  type WeekReport,
} from "@/lib/domain/reports/week-report";
import {
  accuracyOf,
  dayName,
  minutesOf,
  percentOrDash,
  WEEK_KIND_NAMES,
  weekName,
} from "@/lib/domain/reports/words";
import { ConcernBadges } from "./concerns";
import { NameLink } from "./name-link";

const HEADINGS: [SortKey, string][] = [
  ["name", "Learner"],
  ["completion", "Completion"],
  ["minutes", "Minutes"],
  ["accuracy", "Right"],
  ["la", SUBJECT_NAMES.la],
  ["voc", SUBJECT_NAMES.voc],
  ["active", "Last active"],
  ["help", "Needs help"],
];

interface WeekTableProps {
  report: WeekReport;
  sort: Sort;
  hrefFor: (sort: Sort) => string;
}

export function WeekTable({ report, sort, hrefFor }: WeekTableProps): ReactNode {
  return (
    <Card flush className="print:overflow-visible print:rounded-none print:border-0">
      <Table
        caption={`Each learner, ${weekName(report.monday)}`}
        className="print:[&_:is(td,th)]:px-1.5 print:[&_:is(td,th)]:py-1 max-sm:[&_tr>:first-child]:sticky max-sm:[&_tr>:first-child]:left-0"
      >
        <thead>
          <tr>
            {HEADINGS.map(([key, label]) => {
              const order =
                sort.key !== key ? undefined : sort.descending ? "descending" : "ascending";
              const Icon = order
                ? { ascending: ArrowUp, descending: ArrowDown }[order]
                : ChevronsUpDown;
              return (
                <th key={key} scope="col" aria-sort={order} className="py-0">
                  <PageLink
                    href={hrefFor({ key, descending: order === "ascending" })}
                    scroll={false}
                    className={clsx(
                      "flex min-h-12 items-center gap-1 rounded-lg whitespace-nowrap -outline-offset-3 hover:text-ink",
                      order && "text-ink",
                    )}
                  >
                    {label} <Icon className="size-3.5 shrink-0 print:hidden" />
                  </PageLink>
                </th>
              );
            })}
          </tr>
        </thead>
        <tbody>
          {sortRows(report.rows, sort).map(({ id, name, week, needs, placed, lastActive }) => (
            <tr key={id} className="whitespace-nowrap">
              <th scope="row" className="max-w-40 truncate max-sm:bg-surface sm:max-w-64">
                <NameLink id={id} name={name} />
              </th>
              <td>
                {week ? (
                  <Completion week={week} />
                ) : (
                  <span className="text-muted">{placed ? "Not started" : "Not placed"}</span>
                )}
              </td>
              <td>{week ? minutesOf(week.seconds) : "–"}</td>
              <td>{percentOrDash(week && accuracyOf(week))}</td>
              {SUBJECTS.map((subject) => {
                const standing = week?.subjects[subject];
                if (!standing) return <td key={subject}>–</td>;
                return (
                  <td key={subject} data-subject={subject}>
                    <span className="mr-2 rounded-md bg-accent-100 px-1.5 py-0.5 text-[0.8125rem] font-medium text-accent-800">
                      Gr {gradeShortName(standing.grade)}
                    </span>
                    {standing.score.toFixed(1)}
                  </td>
                );
              })}
              <td className="text-muted">
                {lastActive ? dayName(lastActive, report.today) : "Never"}
              </td>
              <td className="py-1.5">
                <ConcernBadges needs={needs} />
              </td>
            </tr>
          ))}
        </tbody>
      </Table>
    </Card>
  );
}

export function Completion({ week }: { week: Pick<WeekSummary, "kind" | "points"> }): ReactNode {
  if (week.kind !== "assigned")
    return <span className="text-muted">{WEEK_KIND_NAMES[week.kind]}</span>;
  const done = week.points >= 100;
  return (
    <div className="flex items-center gap-2">
      <span className={clsx("w-11 text-right", done && "font-semibold text-primary-700")}>
        {wholePercent(week.points)}
      </span>
      <span aria-hidden className="h-2 w-20 overflow-hidden rounded-full bg-neutral-200 print:w-12">
        <span
          className={clsx("block h-full rounded-full", done ? "bg-primary-600" : "bg-primary-300")}
          style={{ width: `${Math.min(100, week.points)}%` }}
        />
      </span>
    </div>
  );
}
