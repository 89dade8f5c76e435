import type { ReactNode } from "react";
import { gradeName } from "@/lib/domain/course/grades";
import { SUBJECT_NAMES, SUBJECTS } from "@/lib/domain/course/subjects";

export const CHOOSE_ONE = <option value="">Choose one</option>;

export function GradeOptions({ grades }: { grades: number[] }): ReactNode {
  return grades.map((grade) => (
    <option key={grade} value={grade}>
      {gradeName(grade)}
    </option>
  ));
}

export function SubjectOptions(): ReactNode {
  return SUBJECTS.map((subject) => (
    <option key={subject} value={subject}>
      {SUBJECT_NAMES[subject]}
    </option>
  ));
}
