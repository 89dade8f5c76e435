import type { ReactNode } from "react";
import { type ClassPageProps, pageClass } from "@/app/_server/staff-pages";
import { RosterImport } from "@/components/classes/import/roster-import";

export default async function AddLearnersPage({ params }: ClassPageProps): Promise<ReactNode> {
  const { id, name, schoolGrade, archivedAt } = await pageClass((await params).classId);
  return archivedAt ? null : <RosterImport into={{ id, name, schoolGrade }} />;
}
