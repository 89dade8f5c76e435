import type { ReactNode } from "react";
import { ButtonDropdown, DropdownLink } from "@/components/ui/dropdown";
import { LinkTabs } from "@/components/ui/link-tabs";
import { gradeName, GRADES, gradeShortName } from "@/lib/domain/course/grades";
import { SUBJECT_NAMES, SUBJECTS } from "@/lib/domain/course/subjects";
import type { CoursePlace } from "@/lib/domain/practice/links";

interface GradeTabsProps {
  grade: number;
  hrefFor: (grade: number) => string;
}

export function GradeTabs({ grade, hrefFor }: GradeTabsProps): ReactNode {
  const tabs = GRADES.map((each) => ({
    href: hrefFor(each),
    label: gradeShortName(each),
    name: gradeName(each),
    current: each === grade,
  }));
  return <LinkTabs label="Grade" showLabel tabs={tabs} />;
}

interface CourseTabsProps {
  place: CoursePlace;
  hrefFor: (place: CoursePlace) => string;
}

/** Switches a page between subjects and between grades. */
export function CourseTabs({ place, hrefFor }: CourseTabsProps): ReactNode {
  const subjects = SUBJECTS.map((subject) => ({
    href: hrefFor({ subject, grade: place.grade }),
    label: SUBJECT_NAMES[subject],
    current: subject === place.subject,
  }));
  return (
    <div className="mb-6 flex flex-wrap items-center gap-3 print:hidden">
      <LinkTabs label="Subject" tabs={subjects} />
      <ButtonDropdown label={gradeName(place.grade)}>
        {GRADES.map((grade) => (
          <DropdownLink
            key={grade}
            href={hrefFor({ subject: place.subject, grade })}
            current={grade === place.grade}
          >
            {gradeName(grade)}
          </DropdownLink>
        ))}
      </ButtonDropdown>
    </div>
  );
}
