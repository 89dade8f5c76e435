import type { Metadata } from "next";
import type { ReactNode } from "react";
import { pageContext } from "@/app/_server/page-context";
import { pageClass, type ClassPageProps } from "@/app/_server/staff-pages";
import { ClassSwitch } from "@/components/reports/class-switch";
import { SectionTabs } from "@/components/staff/section-tabs";
import { CLASS_TABS } from "@/components/staff/tabs";
import { Notice } from "@/components/ui/notice";
import { PageHeader } from "@/components/ui/page-header";
import { isAllowed } from "@/lib/domain/access/rule";
import { classLink } from "@/lib/domain/classes/links";
import { gradeName } from "@/lib/domain/course/grades";
import { listTaughtClasses } from "@/lib/server/reports/list-taught-classes";

type Props = Pick<ClassPageProps, "params"> & { children: ReactNode };

export async function generateMetadata({ params }: Props): Promise<Metadata> {
  return { title: (await pageClass((await params).classId)).name };
}

export default async function ClassLayout({ params, children }: Props): Promise<ReactNode> {
  const ctx = await pageContext();
  const { id, name, schoolGrade, organization, archivedAt } = await pageClass(
    (await params).classId,
  );
  return (
    <>
      <PageHeader
        title={name}
        description={`${schoolGrade === null ? "Mixed grades" : gradeName(schoolGrade)} · ${organization.name}`}
        back={{ href: "/classes", label: "All classes" }}
        actions={<ClassSwitch classes={await listTaughtClasses(ctx)} currentId={id} />}
      />
      <SectionTabs
        label="Class"
        base={classLink(id)}
        tabs={CLASS_TABS.filter(({ access }) => !access || isAllowed(ctx.actor, access))}
      />
      {archivedAt && (
        <Notice tone="warning" className="mb-6">
          This class is archived. Restore it in Settings to work with its learners.
        </Notice>
      )}
      {children}
    </>
  );
}
