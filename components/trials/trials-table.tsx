import type { ReactNode } from "react";
import { Badge } from "@/components/ui/badge";
import { ButtonLink } from "@/components/ui/button";
import { PageLink } from "@/components/ui/page-link";
import { Table } from "@/components/ui/table";
import { gradeName } from "@/lib/domain/course/grades";
import { enrollLink, planLink } from "@/lib/domain/placement/links";
import type { TrialRow } from "@/lib/domain/placement/views";
import { standingText } from "@/lib/domain/placement/words";

const COLUMNS = ["Learner", "School grade", "Language Arts", "Vocabulary", "Last day"];

export function TrialsTable({
  trials,
  canEnroll,
}: {
  trials: TrialRow[];
  canEnroll: boolean;
}): ReactNode {
  return (
    <Table caption="Trials">
      <thead>
        <tr>
          {COLUMNS.map((column) => (
            <th key={column} scope="col">
              {column}
            </th>
          ))}
          {canEnroll && (
            <th scope="col">
              <span className="sr-only">Enroll</span>
            </th>
          )}
        </tr>
      </thead>
      <tbody className="[&_td]:whitespace-nowrap">
        {trials.map(({ id, name, username, schoolGrade, standings, lastDay, expired }) => (
          <tr key={id}>
            <th scope="row" className="min-w-36">
              <PageLink href={planLink(id)} className="link wrap-anywhere">
                {name}
              </PageLink>
              {name !== username && <p className="text-sm text-muted">{username}</p>}
            </th>
            <td>{schoolGrade === null ? "Not given" : gradeName(schoolGrade)}</td>
            <td>{standingText(standings.la)}</td>
            <td>{standingText(standings.voc)}</td>
            <td>
              {lastDay} {expired && <Badge tone="warning">Expired</Badge>}
            </td>
            {canEnroll && (
              <td className="text-right">
                <ButtonLink
                  variant="soft"
                  size="sm"
                  href={enrollLink(id)}
                  aria-label={`Enroll ${name}`}
                >
                  Enroll
                </ButtonLink>
              </td>
            )}
          </tr>
        ))}
      </tbody>
    </Table>
  );
}
