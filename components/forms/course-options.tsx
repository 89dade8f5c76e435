import type { ReactNode } from "react";
import { gradeName } from "@/lib/domain/course/grades";
import {
  SECTION_OF,
  type SectionType,
  SUBJECT_NAMES,
  SUBJECTS,
} from "@/lib/domain/course/subjects";

export function SubjectOptions({ both }: { both?: boolean }): ReactNode {
  return (
    <>
      {both && <option value="">Both subjects</option>}
      {SUBJECTS.map((subject) => (
        <option key={subject} value={subject}>
          {SUBJECT_NAMES[subject]}
        </option>
      ))}
    </>
  );
}

export function chosenSections(value: string | undefined): SectionType[] {
  return SUBJECTS.filter((each) => !value || each === value).map((each) => SECTION_OF[each]);
}

export function GradeOptions({ grades }: { grades: number[] }): ReactNode {
  return grades.map((grade) => (
    <option key={grade} value={grade}>
      {gradeName(grade)}
    </option>
  ));
}
