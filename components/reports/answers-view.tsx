import { ChevronLeft, ChevronRight, X } from "lucide-react";
import type { ReactNode } from "react";
import { ButtonLink } from "@/components/ui/button";
import { Card } from "@/components/ui/card";
import { EmptyState } from "@/components/ui/empty-state";
import { LinkTabs } from "@/components/ui/link-tabs";
import { ListTable } from "@/components/ui/list-table";
import { dayAndTime } from "@/lib/domain/placement/words";
import type { AnswerFilter, AnswerRow } from "@/lib/domain/reports/answers";
import { answerFields, answersLink, withQuery } from "@/lib/domain/reports/links";
import type { SkillRef } from "@/lib/domain/reports/needs";
import { skillName } from "@/lib/domain/reports/words";
import { GivenAnswer, Question } from "./mistakes";
import { QuietLink } from "./name-link";
import { ReportBar } from "./report-bar";

interface AnswerTableProps {
  rows: AnswerRow[];
  timeZone: string;
}

export function AnswerTable({ rows, timeZone }: AnswerTableProps): ReactNode {
  return (
    <ListTable
      caption="First answers, newest first"
      headings={["Problem", "First answer", "Right answer", "When"]}
    >
      {rows.map((row) => (
        <tr key={`${row.sessionId} ${row.slot}`} className="align-top text-sm">
          <th scope="row" className="sm:w-2/5 sm:min-w-48">
            {row.skill && (
              <QuietLink
                href={answersLink(row.learnerId, { skillId: row.skill.id })}
                className="inline-block py-0.5"
              >
                {skillName(row.skill)}
              </QuietLink>
            )}
            <Question text={row.question} />
          </th>
          <td className="sm:w-1/4 sm:min-w-44">
            <GivenAnswer answer={row} />
          </td>
          <td className="sm:min-w-44">
            {!row.right && <p className="line-clamp-4 py-0.5 whitespace-pre-line">{row.key}</p>}
          </td>
          <td className="whitespace-nowrap text-muted">
            <p className="pt-0.5">{dayAndTime(row.createdAt, timeZone)}</p>
            <p>took {Math.round(row.seconds)} s</p>
          </td>
        </tr>
      ))}
    </ListTable>
  );
}

interface AnswersViewProps extends AnswerTableProps {
  learnerId: string;
  filter: AnswerFilter;
  skill?: SkillRef;
  page: number;
  hasMore: boolean;
}

export function AnswersView({
  learnerId,
  filter,
  skill,
  page,
  hasMore,
  ...table
}: AnswersViewProps): ReactNode {
  const tabs = [false, true].map((wrongOnly) => ({
    href: answersLink(learnerId, { ...filter, wrongOnly }),
    label: wrongOnly ? "Wrong answers" : "All answers",
    current: wrongOnly === Boolean(filter.wrongOnly),
  }));
  return (
    <div className="space-y-4">
      <ReportBar csv={withQuery(`/learneranswers/${learnerId}`, answerFields(filter))}>
        <h2 className="sr-only print:not-sr-only">{skill ? skillName(skill) : "Answers"}</h2>
        <LinkTabs label="Show" tabs={tabs} />
        {skill && (
          <ButtonLink
            href={answersLink(learnerId, { wrongOnly: filter.wrongOnly })}
            variant="soft"
            size="sm"
          >
            {skillName(skill)} <X /> <span className="sr-only">(show every skill)</span>
          </ButtonLink>
        )}
      </ReportBar>
      <Card flush>
        {table.rows.length > 0 ? (
          <AnswerTable {...table} />
        ) : (
          <EmptyState
            as="h3"
            title={filter.wrongOnly ? "No wrong answers here" : "No answers here yet"}
          >
            Answers from lessons and practice show as soon as they are given. Placement answers are
            with the study plan.
          </EmptyState>
        )}
      </Card>
      <nav aria-label="Pages" className="flex justify-center gap-4">
        {page > 1 && (
          <ButtonLink href={answersLink(learnerId, filter, page - 1)} variant="secondary" size="sm">
            <ChevronLeft /> Newer
          </ButtonLink>
        )}
        {hasMore && (
          <ButtonLink href={answersLink(learnerId, filter, page + 1)} variant="secondary" size="sm">
            Older <ChevronRight />
          </ButtonLink>
        )}
      </nav>
    </div>
  );
}
