import type { Metadata } from "next";
import type { ReactNode } from "react";
import { type OrganizationPageProps, pageOrganization } from "@/app/_server/admin-pages";
import { pageContext } from "@/app/_server/page-context";
import { SectionTabs } from "@/components/staff/section-tabs";
import { ORGANIZATION_TABS } from "@/components/staff/tabs";
import { PageHeader } from "@/components/ui/page-header";
import { LICENSE_NAMES } from "@/lib/domain/access/role-names";
import { hasSupportPages } from "@/lib/domain/access/routes";
import { settings } from "@/lib/server/settings";

type Props = Pick<OrganizationPageProps, "params"> & { children: ReactNode };

export async function generateMetadata({ params }: Props): Promise<Metadata> {
  return { title: (await pageOrganization((await params).organizationId)).name };
}

export default async function OrganizationLayout({ params, children }: Props): Promise<ReactNode> {
  const { actor } = await pageContext();
  const { id, name, license } = await pageOrganization((await params).organizationId);
  const tabs = ORGANIZATION_TABS.filter(
    ({ segment }) => segment !== "support" || hasSupportPages(settings().region),
  );
  return (
    <>
      <PageHeader
        title={name}
        description={`${LICENSE_NAMES[license]} license`}
        back={actor.role === "admin" ? { href: "/admin", label: "Organizations" } : undefined}
      />
      <SectionTabs label="Organization" base={`/admin/${id}`} tabs={tabs} />
      {children}
    </>
  );
}
