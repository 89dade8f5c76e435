import type { Metadata } from "next";
import type { ReactNode } from "react";
import { orRefuse, pageContext } from "@/app/_server/page-context";
import { type PageProps, readPage } from "@/app/_server/search-params";
import { ClosedGrade } from "@/components/course/closed-grade";
import { CourseTabs } from "@/components/course/course-tabs";
import { ProficiencyTable } from "@/components/course/proficiency-table";
import { ScoreSummary } from "@/components/course/score-summary";
import { PageHeader } from "@/components/ui/page-header";
import { Pagination } from "@/components/ui/pagination";
import { gradeName } from "@/lib/domain/course/grades";
import { SUBJECT_NAMES } from "@/lib/domain/course/subjects";
import { proficiencyReportLink, type CoursePlace } from "@/lib/domain/practice/links";
import { readCourseAddress } from "@/lib/domain/practice/read-address";
import { getGradeOverview } from "@/lib/server/progress/get-grade-overview";

export const metadata: Metadata = { title: "Proficiency Report" };

const PAGE_SIZE = 50;

export default async function ProficiencyReportPage({
  searchParams,
}: PageProps): Promise<ReactNode> {
  const query = await searchParams;
  const { subject = "la", grade, userId } = readCourseAddress(query);
  const { card, chapters, learnerName } = await orRefuse(
    getGradeOverview(await pageContext(), { subject, grade, userId }),
  );

  const skills = chapters.flatMap((chapter) => chapter.skills);
  const pageCount = Math.ceil(skills.length / PAGE_SIZE);
  const page = readPage(query, pageCount);
  const linkTo = (place: CoursePlace): string =>
    proficiencyReportLink(place) + (userId ? `&user_id=${encodeURIComponent(userId)}` : "");
  return (
    <div data-subject={subject}>
      <PageHeader
        title="Proficiency Report"
        description={`${learnerName} · ${gradeName(card.grade)} ${SUBJECT_NAMES[subject]}`}
      />
      <CourseTabs place={card} hrefFor={linkTo} />
      {skills.length === 0 ? (
        <ClosedGrade locked={card.locked} />
      ) : (
        <>
          <ScoreSummary card={card} />
          <ProficiencyTable
            card={card}
            skills={skills.slice((page - 1) * PAGE_SIZE, page * PAGE_SIZE)}
            linked={!userId && !card.disabled}
          />
          <Pagination
            page={page}
            pageCount={pageCount}
            hrefFor={(each) => `${linkTo(card)}&page=${each}`}
            className="mt-5"
          />
        </>
      )}
    </div>
  );
}
