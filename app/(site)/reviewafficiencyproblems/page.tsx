import type { Metadata } from "next";
import type { ReactNode } from "react";
import { pageContext } from "@/app/_server/page-context";
import type { PageProps } from "@/app/_server/search-params";
import { AfficiencyStart } from "@/components/course/afficiency-start";
import { ClosedGrade } from "@/components/course/closed-grade";
import { PageHeader } from "@/components/ui/page-header";
import { gradeName } from "@/lib/domain/course/grades";
import { SUBJECT_NAMES } from "@/lib/domain/course/subjects";
import { COURSES_LINK } from "@/lib/domain/practice/links";
import { readCourseAddress } from "@/lib/domain/practice/read-address";
import { getGradeOverview } from "@/lib/server/progress/get-grade-overview";

export const metadata: Metadata = { title: "Afficiency Session" };

export default async function AfficiencyPage({ searchParams }: PageProps): Promise<ReactNode> {
  const { subject = "la", grade, path } = readCourseAddress(await searchParams);
  const { card, weakest } = await getGradeOverview(await pageContext(), { subject, grade });
  return (
    <div data-subject={subject} className="mx-auto w-full max-w-4xl">
      <PageHeader
        back={path ? { href: "/home", label: "Home" } : { href: COURSES_LINK, label: "My courses" }}
        title="Afficiency Session"
        description={`A review of everything in ${gradeName(card.grade)} ${SUBJECT_NAMES[subject]}.`}
      />
      {card.disabled ? (
        <ClosedGrade locked={card.locked} />
      ) : (
        <AfficiencyStart card={card} weakest={weakest} path={path} />
      )}
    </div>
  );
}
