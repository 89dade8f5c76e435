import type { ComponentProps, ReactNode } from "react";
import { Select } from "@/components/ui/field";
import { gradeName, GRADES, TOP_GRADE } from "@/lib/domain/course/grades";

/** Its children are options that go before the grades. */
export function GradeSelect({
  maxGrade = TOP_GRADE,
  children,
  ...props
}: ComponentProps<typeof Select> & { maxGrade?: number }): ReactNode {
  return (
    <Select {...props}>
      {children}
      {GRADES.filter((grade) => grade <= maxGrade).map((grade) => (
        <option key={grade} value={grade}>
          {gradeName(grade)}
        </option>
      ))}
    </Select>
  );
}

/** An empty choice is no grade, and "0" is Kindergarten. */
export function chosenGrade(value: string | undefined): number | null {
  return value ? Number(value) : null;
}
