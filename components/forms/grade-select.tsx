import type { ComponentProps, ReactNode } from "react";
import { Select } from "@/components/ui/field";
import { GRADES, TOP_GRADE } from "@/lib/domain/course/grades";
import { GradeOptions } from "./course-options";

/** Its children are options that go before the grades. */
export function GradeSelect({
  maxGrade = TOP_GRADE,
  children,
  ...props
}: ComponentProps<typeof Select> & { maxGrade?: number }): ReactNode {
  return (
    <Select {...props}>
      {children}
      <GradeOptions grades={GRADES.filter((grade) => grade <= maxGrade)} />
    </Select>
  );
}

/** An empty choice is no grade, and "0" is Kindergarten. */
export function chosenGrade(value: string | undefined): number | null {
  return value ? Number(value) : null;
}
