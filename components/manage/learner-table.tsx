import type { ReactNode } from "react";
import { Badge } from "@/components/ui/badge";
import { Card } from "@/components/ui/card";
import { ListTable } from "@/components/ui/list-table";
import { PageLink } from "@/components/ui/page-link";
import type { LearnerLine } from "@/lib/domain/access/learner-account";
import { learnerLink } from "@/lib/domain/classes/links";
import { gradeShortName } from "@/lib/domain/course/grades";
import { openDayRange } from "@/lib/domain/home/words";

const LAPSE_NAMES = {
  notStarted: "Not started",
  expired: "Expired",
  frozen: "Frozen",
  archived: "Archived",
};

function Status({ lapse, endsSoon, role, placed }: LearnerLine): ReactNode {
  if (lapse)
    return <Badge tone={lapse === "expired" ? "danger" : "neutral"}>{LAPSE_NAMES[lapse]}</Badge>;
  if (role === "test") return <Badge>Trial</Badge>;
  if (!placed && !endsSoon) return <Badge>Not placed</Badge>;
  return <Badge tone={endsSoon ? "warning" : "success"}>{endsSoon ? "Ends soon" : "Active"}</Badge>;
}

export function LearnerTable({
  lines,
  withAccounts,
  withOrganizations,
}: {
  lines: LearnerLine[];
  withAccounts: boolean;
  withOrganizations: boolean;
}): ReactNode {
  const withClasses = withOrganizations || lines.some(({ classNames }) => classNames.length > 0);
  return (
    <Card flush>
      <ListTable
        caption="Learners"
        headings={[
          "Name",
          "Username",
          "Grade",
          ...(withClasses ? ["Class"] : []),
          "Status",
          "Subscription",
        ]}
        actions={withAccounts}
      >
        {lines.map((line) => (
          <tr key={line.id} className="whitespace-nowrap">
            <th scope="row">
              <PageLink className="link" href={learnerLink(line.id)}>
                {line.name || line.username}
              </PageLink>
            </th>
            <td>{line.username}</td>
            <td>{line.schoolGrade === null ? "–" : gradeShortName(line.schoolGrade)}</td>
            {withClasses && (
              <td className="whitespace-normal">
                {line.classNames.join(", ")}
                {withOrganizations && <p className="text-sm text-muted">{line.organizationName}</p>}
              </td>
            )}
            <td>
              <Status {...line} />
            </td>
            <td>{openDayRange(null, line.subscriptionEnd)}</td>
            {withAccounts && (
              <td className="text-right">
                <PageLink className="link" href={learnerLink(line.id, "account")}>
                  Account<span className="sr-only"> of {line.name}</span>
                </PageLink>
              </td>
            )}
          </tr>
        ))}
      </ListTable>
    </Card>
  );
}
