import type { ReactNode } from "react";
import { Badge } from "@/components/ui/badge";
import { ButtonLink } from "@/components/ui/button";
import { ListTable } from "@/components/ui/list-table";
import { PageLink } from "@/components/ui/page-link";
import { gradeName } from "@/lib/domain/course/grades";
import { longDay } from "@/lib/domain/home/words";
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
    <ListTable caption="Trials" headings={COLUMNS} actions={canEnroll}>
      {trials.map(({ id, name, username, schoolGrade, standings, lastDay, expired }) => (
        <tr key={id} className="[&_td]:whitespace-nowrap">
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
            {lastDay && longDay(lastDay)} {expired && <Badge tone="warning">Expired</Badge>}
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
    </ListTable>
  );
}
