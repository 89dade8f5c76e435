import type { Metadata } from "next";
import type { ReactNode } from "react";
import { pageContext } from "@/app/_server/page-context";
import type { PageProps } from "@/app/_server/search-params";
import { ChapterList } from "@/components/course/chapter-list";
import { ClosedGrade } from "@/components/course/closed-grade";
import { CourseTabs } from "@/components/course/course-tabs";
import { SessionButtons } from "@/components/course/session-buttons";
import { SkillList } from "@/components/course/skill-list";
import { PageHeader } from "@/components/ui/page-header";
import { gradeTitle, schoolStage } from "@/lib/domain/course/grades";
import { SUBJECT_NAMES } from "@/lib/domain/course/subjects";
import { chapterLink } from "@/lib/domain/practice/links";
import { readCourseAddress } from "@/lib/domain/practice/read-address";
import { getGradeOverview } from "@/lib/server/progress/get-grade-overview";

export const metadata: Metadata = { title: "Skills" };

export default async function SkillsPage({ searchParams }: PageProps): Promise<ReactNode> {
  const { subject = "la", grade, chapter: chapterId } = readCourseAddress(await searchParams);
  const { card, chapters } = await getGradeOverview(await pageContext(), { subject, grade });
  const chapter = chapters.find(({ id }) => id === chapterId) ?? chapters[0];
  return (
    <div data-subject={subject}>
      <PageHeader
        title={SUBJECT_NAMES[subject]}
        description={`${gradeTitle(card.grade)} · ${schoolStage(card.grade)}`}
        actions={<SessionButtons card={card} />}
      />
      <CourseTabs place={card} hrefFor={chapterLink} />
      {card.disabled || !chapter ? (
        <ClosedGrade locked={card.locked} />
      ) : (
        <div className="grid items-start gap-5 lg:grid-cols-[22rem_1fr]">
          <ChapterList place={card} chapters={chapters} current={chapter.id} />
          <SkillList card={card} chapter={chapter} />
        </div>
      )}
    </div>
  );
}
