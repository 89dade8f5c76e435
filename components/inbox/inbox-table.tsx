import type { ReactNode } from "react";
import { Badge } from "@/components/ui/badge";
import { ListTable } from "@/components/ui/list-table";
import { PageLink } from "@/components/ui/page-link";
import { SUBJECT_NAMES } from "@/lib/domain/course/subjects";
import { inboxLink } from "@/lib/domain/placement/links";
import { TEST_TYPE_NAMES } from "@/lib/domain/placement/test";
import type { InboxRow } from "@/lib/domain/placement/views";
import { dayAndTime, partTitle, percent, recommendationText } from "@/lib/domain/placement/words";
import { DeliveryBadges } from "./delivery-badge";

const COLUMNS = ["Learner", "Test", "Result", "Ended", "Mail"];

export function InboxTable({ rows, timeZone }: { rows: InboxRow[]; timeZone: string }): ReactNode {
  return (
    <ListTable caption="Test results" headings={COLUMNS}>
      {rows.map(({ test, name, username, isTrial, deliveries }) => (
        <tr key={test.id}>
          <th scope="row" className="min-w-36">
            <PageLink href={inboxLink(test.id)} className="link wrap-anywhere">
              {name}
            </PageLink>{" "}
            {isTrial && <Badge>Trial</Badge>}
            <p className="text-sm text-muted">{username}</p>
          </th>
          <td className="whitespace-nowrap">
            {SUBJECT_NAMES[test.subject]}
            <p className="text-sm text-muted">
              {test.type === "diagnostic" ? partTitle(test) : TEST_TYPE_NAMES[test.type]}
            </p>
          </td>
          <td className="whitespace-nowrap">
            {percent(test.accuracy)}
            <p className="text-sm text-muted">{recommendationText(test)}</p>
          </td>
          <td className="whitespace-nowrap">
            {dayAndTime(test.endedAt ?? test.startedAt, timeZone)}
          </td>
          <td>
            <DeliveryBadges mails={deliveries} />
          </td>
        </tr>
      ))}
    </ListTable>
  );
}
