import type { ReactNode } from "react";
import type { OrganizationPageProps } from "@/app/_server/admin-pages";
import { orRefuse, pageContext } from "@/app/_server/page-context";
import { OutlineList, SupportInfoForm } from "@/components/admin/support-editor";
import { getSupportToEdit } from "@/lib/server/support/get-support";

export default async function SupportEditorPage({
  params,
}: OrganizationPageProps): Promise<ReactNode> {
  const { organizationId } = await params;
  const { info, outlines } = await orRefuse(getSupportToEdit(await pageContext(), organizationId));
  return (
    <div className="grid grid-cols-1 items-start gap-5 lg:grid-cols-2">
      <SupportInfoForm {...{ organizationId, info }} />
      <OutlineList {...{ organizationId, outlines }} />
    </div>
  );
}
