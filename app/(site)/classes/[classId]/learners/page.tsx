import type { ReactNode } from "react";
import { pageContext } from "@/app/_server/page-context";
import { type ClassPageProps, pageClass } from "@/app/_server/staff-pages";
import { ClassRoster } from "@/components/classes/class-roster";
import { listClassLearners } from "@/lib/server/classes/list-class-learners";
import { getActionSetting } from "@/lib/server/learners/get-learner-settings";

export default async function ClassLearnersPage({ params }: ClassPageProps): Promise<ReactNode> {
  const ctx = await pageContext();
  const { id, organizationId, archivedAt } = await pageClass((await params).classId);
  if (archivedAt) return null;
  return (
    <ClassRoster
      classId={id}
      learners={await listClassLearners(ctx, id)}
      setting={await getActionSetting(ctx, organizationId)}
    />
  );
}
