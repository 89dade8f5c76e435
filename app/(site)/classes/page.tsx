import type { Metadata } from "next";
import type { ReactNode } from "react";
import { orRefuse, pageContext } from "@/app/_server/page-context";
import { ClassList } from "@/components/classes/class-list";
import { listClasses } from "@/lib/server/classes/list-classes";
import { listOwnOrganizations } from "@/lib/server/organizations/own-organizations";

export const metadata: Metadata = { title: "Classes" };

export default async function ClassesPage(): Promise<ReactNode> {
  const ctx = await pageContext();
  const classes = await orRefuse(listClasses(ctx));
  return <ClassList classes={classes} organizations={await listOwnOrganizations(ctx)} />;
}
