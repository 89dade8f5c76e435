import type { ReactNode } from "react";
import { Collapsible } from "@/components/ui/collapsible";
import { gradeShortName, gradeTitle } from "@/lib/domain/course/grades";
import { SUBJECT_NAMES } from "@/lib/domain/course/subjects";
import type { CourseCard } from "@/lib/domain/scoring/overviews";
import { CardStatus, CourseCardView } from "./course-card-view";

interface GradeListProps {
  grades: { grade: number; cards: CourseCard[] }[];
}

export function GradeList({ grades }: GradeListProps): ReactNode {
  return (
    <section aria-labelledby="all-grades" className="mt-10">
      <h2 id="all-grades" className="mb-4 text-xl">
        All grades
      </h2>
      <div className="space-y-2.5">
        {grades.map(({ grade, cards }) => (
          <Collapsible key={grade} title={<GradeSummary grade={grade} cards={cards} />}>
            <div className="grid gap-5 pt-1 lg:grid-cols-2">
              {cards.map((card) => (
                <CourseCardView key={card.subject} card={card} plain />
              ))}
            </div>
          </Collapsible>
        ))}
      </div>
    </section>
  );
}

function GradeSummary({ grade, cards }: GradeListProps["grades"][number]): ReactNode {
  return (
    <span className="flex items-center gap-4">
      <span
        aria-hidden
        className="grid size-10 shrink-0 place-items-center rounded-xl bg-primary-100 text-primary-800"
      >
        {gradeShortName(grade)}
      </span>
      <span className="flex-1 font-medium">{gradeTitle(grade)}</span>
      {cards.map((card) => (
        <span
          key={card.subject}
          data-subject={card.subject}
          className="flex w-60 items-center gap-2.5 text-sm font-normal text-muted max-lg:hidden"
        >
          {SUBJECT_NAMES[card.subject]}
          {card.disabled || card.skipped || card.completed ? (
            <CardStatus card={card} />
          ) : (
            <strong className="text-accent-700">{card.score.toFixed(2)}</strong>
          )}
        </span>
      ))}
    </span>
  );
}
