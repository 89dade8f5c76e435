import type { Metadata } from "next";
import type { ReactNode } from "react";
import { pageContext } from "@/app/_server/page-context";
import type { PageProps } from "@/app/_server/search-params";
import { ChapterList } from "@/components/course/chapter-list";
import { CourseCardView } from "@/components/course/course-card-view";
import { GradeTabs } from "@/components/course/course-tabs";
import { PageHeader } from "@/components/ui/page-header";
import { gradeTitle, schoolStage } from "@/lib/domain/course/grades";
import { readCourseAddress } from "@/lib/domain/practice/read-address";
import { getGradeOverview } from "@/lib/server/progress/get-grade-overview";

export const metadata: Metadata = { title: "Chapters" };

export default async function ChapterViewPage({ searchParams }: PageProps): Promise<ReactNode> {
  const ctx = await pageContext();
  const address = readCourseAddress(await searchParams);
  const language = await getGradeOverview(ctx, { subject: "la", grade: address.grade });
  const { grade } = language.card;
  const vocabulary = await getGradeOverview(ctx, { subject: "voc", grade });
  return (
    <>
      <PageHeader
        title={gradeTitle(grade)}
        description={schoolStage(grade)}
        actions={<GradeTabs grade={grade} hrefFor={(each) => `/chapterprofile?grade_id=${each}`} />}
      />
      <div className="grid gap-5 lg:grid-cols-2">
        {[language, vocabulary].map(({ card, chapters }) => (
          <div key={card.subject} className="row-span-2 grid grid-cols-1 grid-rows-subgrid">
            <CourseCardView card={card} />
            <div>{!card.disabled && <ChapterList place={card} chapters={chapters} />}</div>
          </div>
        ))}
      </div>
    </>
  );
}
