import type { ReactNode } from "react";
import { Badge } from "@/components/ui/badge";
import { Card } from "@/components/ui/card";
import { PageLink } from "@/components/ui/page-link";
import { Table, TableHead } from "@/components/ui/table";
import type { LearnerLine } from "@/lib/domain/access/learner-account";
import { learnerLink } from "@/lib/domain/classes/links";
import { gradeShortName } from "@/lib/domain/course/grades";

const LAPSE_NAMES = {
  notStarted: "Not started",
  expired: "Expired",
  frozen: "Frozen",
  archived: "Archived",
};

function Status({ lapse, endsSoon, role }: LearnerLine): ReactNode {
  if (lapse)
    return <Badge tone={lapse === "expired" ? "danger" : "neutral"}>{LAPSE_NAMES[lapse]}</Badge>;
  if (role === "test") return <Badge>Trial</Badge>;
  return <Badge tone={endsSoon ? "warning" : "success"}>{endsSoon ? "Ends soon" : "Active"}</Badge>;
}

export function LearnerTable({
  lines,
  withAccounts,
}: {
  lines: LearnerLine[];
  withAccounts: boolean;
}): ReactNode {
  return (
    <Card flush>
      <Table caption="Learners" className="whitespace-nowrap">
        <TableHead
          headings={["Name", "Username", "Grade", "Organization", "Status", "Subscription"]}
        />
        <tbody>
          {lines.map((line) => (
            <tr key={line.id}>
              <th scope="row">
                <PageLink className="link" href={learnerLink(line.id)}>
                  {line.name || line.username}
                </PageLink>
              </th>
              <td>{line.username}</td>
              <td>{line.schoolGrade === null ? "–" : gradeShortName(line.schoolGrade)}</td>
              <td>{line.organizationName}</td>
              <td>
                <Status {...line} />
              </td>
              <td>
                {line.subscriptionEnd ? `To ${line.subscriptionEnd}` : "Open-ended"}
                {withAccounts && (
                  <PageLink className="ml-3 link" href={learnerLink(line.id, "account")}>
                    Account<span className="sr-only"> of {line.name}</span>
                  </PageLink>
                )}
              </td>
            </tr>
          ))}
        </tbody>
      </Table>
    </Card>
  );
}
