import type { ReactNode } from "react";
import type { OrganizationPageProps } from "@/app/_server/admin-pages";
import { orRefuse, pageContext } from "@/app/_server/page-context";
import { readPage } from "@/app/_server/search-params";
import { Card } from "@/components/ui/card";
import { EmptyState } from "@/components/ui/empty-state";
import { ListTable } from "@/components/ui/list-table";
import { Pagination } from "@/components/ui/pagination";
import { listAuditEntries } from "@/lib/server/audit/list-audit-entries";

export default async function AuditLogPage({
  params,
  searchParams,
}: OrganizationPageProps): Promise<ReactNode> {
  const { organizationId } = await params;
  const page = readPage(await searchParams);
  const { lines, pageCount } = await orRefuse(
    listAuditEntries(await pageContext(), organizationId, page),
  );
  if (lines.length === 0) {
    return (
      <EmptyState title="Nothing logged yet">
        Each change that staff make will be listed here.
      </EmptyState>
    );
  }
  return (
    <>
      <Card flush>
        <ListTable caption="Audit log" headings={["When", "Who", "Did what", "To whom"]}>
          {lines.map(({ id, time, actorName, action, detail, about }) => (
            <tr key={id}>
              <th scope="row" className="whitespace-nowrap">
                {time}
              </th>
              <td>{actorName}</td>
              <td className="sm:min-w-56">
                {action}
                <p className="text-sm text-muted">{detail}</p>
              </td>
              <td>{about}</td>
            </tr>
          ))}
        </ListTable>
      </Card>
      <Pagination
        {...{ page, pageCount }}
        hrefFor={(each) => `/admin/${organizationId}/audit?page=${each}`}
        className="mt-5"
      />
    </>
  );
}
