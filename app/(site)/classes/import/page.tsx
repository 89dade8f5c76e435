import type { Metadata } from "next";
import type { ReactNode } from "react";
import { pageContext } from "@/app/_server/page-context";
import { RosterImport } from "@/components/classes/import/roster-import";
import { PageHeader } from "@/components/ui/page-header";
import { isAdmin } from "@/lib/domain/access/roles";
import { listOwnOrganizations } from "@/lib/server/organizations/own-organizations";

export const metadata: Metadata = { title: "Import a roster" };

export default async function ImportRosterPage(): Promise<ReactNode> {
  const ctx = await pageContext();
  return (
    <>
      <PageHeader
        title="Import a roster"
        description="One class or a whole school. The classes that the list names are made for you."
        back={{ href: "/classes", label: "All classes" }}
      />
      <RosterImport
        organizations={await listOwnOrganizations(ctx)}
        findsEveryone={isAdmin(ctx.actor.role)}
      />
    </>
  );
}
