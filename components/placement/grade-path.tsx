import clsx from "clsx";
import { Check, School } from "lucide-react";
import type { ReactNode } from "react";
import { Mascot } from "@/components/ui/mascot";
import { gradeName, GRADES, gradeShortName } from "@/lib/domain/course/grades";

/** How many grades to show beyond the start and the school grade. */
const MARGIN = 2;

/** The grades as stepping stones, with Fern standing on the one to start at. */
export function GradePath({
  start,
  schoolGrade,
}: {
  start: number;
  schoolGrade: number;
}): ReactNode {
  const grades = GRADES.filter(
    (grade) =>
      grade >= Math.min(start, schoolGrade) - MARGIN &&
      grade <= Math.max(start, schoolGrade) + MARGIN,
  );
  return (
    <div
      role="img"
      aria-label={`The path through the grades starts at ${gradeName(start)}. The school grade is ${gradeName(schoolGrade)}.`}
      className="flex rounded-2xl bg-accent-50 px-3 pt-2 pb-3"
    >
      {grades.map((grade) => (
        <div key={grade} className="flex min-w-0 flex-1 flex-col items-center">
          <div className="flex h-20 flex-col items-center justify-end text-xs font-semibold whitespace-nowrap text-accent-800">
            {grade === start && (
              <>
                Start here
                <Mascot className="size-14" />
              </>
            )}
            {grade < start && <Check className="mb-1 size-4 text-muted" />}
          </div>
          <div className="relative grid h-12 w-full place-items-center">
            <span
              className={clsx(
                "absolute inset-x-0 border-t-4",
                grade < start ? "border-dotted border-neutral-300" : "border-accent-300",
              )}
            />
            <span
              className={clsx(
                "relative grid aspect-square place-items-center rounded-full font-semibold",
                grade === start
                  ? "w-12 max-w-full bg-accent-600 text-xl text-white"
                  : "w-9 max-w-[90%] text-sm",
                grade < start && "bg-neutral-200 text-neutral-700",
                grade > start && "border-2 border-accent-500 bg-surface text-accent-800",
              )}
            >
              {gradeShortName(grade)}
            </span>
          </div>
          {grade === schoolGrade && (
            <div className="mt-1 flex flex-col items-center text-xs whitespace-nowrap text-neutral-700">
              <School className="size-4" /> School grade
            </div>
          )}
        </div>
      ))}
    </div>
  );
}
