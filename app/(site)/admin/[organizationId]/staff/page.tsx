import type { ReactNode } from "react";
import type { OrganizationPageProps } from "@/app/_server/admin-pages";
import { orRefuse, pageContext } from "@/app/_server/page-context";
import { StaffList } from "@/components/admin/staff-list";
import { grantableRoles, listStaff } from "@/lib/server/organizations/staff-accounts";

export default async function StaffPage({ params }: OrganizationPageProps): Promise<ReactNode> {
  const ctx = await pageContext();
  const { organizationId } = await params;
  const staff = await orRefuse(listStaff(ctx, organizationId));
  return (
    <StaffList
      {...{ organizationId, staff }}
      roles={grantableRoles(ctx.actor)}
      viewerId={ctx.actor.id}
    />
  );
}
