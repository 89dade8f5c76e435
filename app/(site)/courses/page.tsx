import type { Metadata } from "next";
import type { ReactNode } from "react";
import { pageContext } from "@/app/_server/page-context";
import { CourseCardView } from "@/components/course/course-card-view";
import { GradeList } from "@/components/course/grade-list";
import { HowSkillsGrow } from "@/components/course/how-skills-grow";
import { PageHeader } from "@/components/ui/page-header";
import { SUBJECTS } from "@/lib/domain/course/subjects";
import { getCourseCards } from "@/lib/server/progress/get-course-cards";

export const metadata: Metadata = { title: "Courses" };

export default async function CoursesPage(): Promise<ReactNode> {
  const { currentGrades, grades } = await getCourseCards(await pageContext());
  const current = SUBJECTS.flatMap(
    (subject) =>
      grades[currentGrades[subject]]?.cards.find((card) => card.subject === subject) ?? [],
  );
  return (
    <>
      <PageHeader
        title="My courses"
        description="Learn a skill to plant it. Practice to make it grow."
      />
      <div className="grid gap-5 lg:grid-cols-2">
        {current.map((card) => (
          <CourseCardView key={card.subject} card={card} />
        ))}
      </div>
      <HowSkillsGrow className="mt-10" />
      <GradeList grades={grades} />
    </>
  );
}
