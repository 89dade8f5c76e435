import type { Metadata } from "next";
import type { ReactNode } from "react";
import { pageContext } from "@/app/_server/page-context";
import { pageLearner, type LearnerPageProps } from "@/app/_server/staff-pages";
import { SectionTabs } from "@/components/staff/section-tabs";
import { LEARNER_TABS } from "@/components/staff/tabs";
import { Notice } from "@/components/ui/notice";
import { PageHeader } from "@/components/ui/page-header";
import { isAllowed } from "@/lib/domain/access/rule";
import { classLink, learnerLink } from "@/lib/domain/classes/links";
import { fullName } from "@/lib/domain/classes/names";
import { gradeName } from "@/lib/domain/course/grades";

type Props = Pick<LearnerPageProps, "params"> & { children: ReactNode };

export async function generateMetadata({ params }: Props): Promise<Metadata> {
  return { title: fullName((await pageLearner((await params).learnerId)).learner) };
}

export default async function LearnerLayout({ params, children }: Props): Promise<ReactNode> {
  const { actor } = await pageContext();
  const { learner, classes, archived } = await pageLearner((await params).learnerId);
  const [home] = classes;
  const grade = learner.schoolGrade === null ? [] : [gradeName(learner.schoolGrade)];
  return (
    <>
      <PageHeader
        title={fullName(learner)}
        description={[...grade, learner.username].join(" · ")}
        back={
          home
            ? { href: classLink(home.id), label: home.name }
            : { href: "/learners", label: "All learners" }
        }
      />
      <SectionTabs
        label="Learner"
        base={learnerLink(learner.id)}
        tabs={LEARNER_TABS.filter(({ access }) => !access || isAllowed(actor, access))}
      />
      {archived && (
        <Notice tone="warning" className="mb-6">
          This learner is archived and cannot sign in. Restore them in Settings.
        </Notice>
      )}
      {children}
    </>
  );
}
