import type { ReactNode } from "react";
import { pageContext } from "@/app/_server/page-context";
import { type ClassPageProps, pageClass } from "@/app/_server/staff-pages";
import { RosterImport } from "@/components/classes/import/roster-import";
import { isAdmin } from "@/lib/domain/access/roles";

export default async function AddLearnersPage({ params }: ClassPageProps): Promise<ReactNode> {
  const { id, name, schoolGrade, archivedAt } = await pageClass((await params).classId);
  if (archivedAt) return null;
  const { actor } = await pageContext();
  return <RosterImport into={{ id, name, schoolGrade }} findsEveryone={isAdmin(actor.role)} />;
}
