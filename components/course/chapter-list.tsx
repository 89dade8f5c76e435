import clsx from "clsx";
import { Check } from "lucide-react";
import type { ReactNode } from "react";
import { Card } from "@/components/ui/card";
import { PageLink } from "@/components/ui/page-link";
import { SUBJECT_NAMES } from "@/lib/domain/course/subjects";
import { isProficient } from "@/lib/domain/practice/levels";
import { chapterLink, type CoursePlace } from "@/lib/domain/practice/links";
import type { ChapterOverview } from "@/lib/domain/scoring/overviews";

interface ChapterListProps {
  place: CoursePlace;
  chapters: ChapterOverview[];
  /** With a current chapter the list is a set of tabs, which shrink to numbers on a phone. */
  current?: number;
}

export function ChapterList({ place, chapters, current }: ChapterListProps): ReactNode {
  const tabs = current !== undefined;
  return (
    <Card flush data-subject={place.subject}>
      <nav aria-label={`${SUBJECT_NAMES[place.subject]} chapters`}>
        {tabs && <p className="px-4 pt-3 text-sm text-muted lg:hidden">Chapters</p>}
        <ol
          className={clsx(
            "p-2",
            tabs && "max-lg:flex max-lg:flex-wrap",
            !tabs && "max-lg:space-y-2",
          )}
        >
          {chapters.map(({ id, name, skills }) => {
            const learned = skills.filter(({ level }) => level > 0).length;
            const proficient = skills.filter(({ level }) =>
              isProficient(place.subject, level),
            ).length;
            const done = proficient === skills.length;
            return (
              <li key={id}>
                <PageLink
                  href={chapterLink(place, id)}
                  aria-current={id === current ? "page" : undefined}
                  className="group flex items-center gap-3 rounded-2xl p-1 -outline-offset-2 hover:bg-canvas aria-[current]:bg-accent-50 lg:p-2"
                >
                  <span className="relative grid size-10 shrink-0 place-items-center rounded-xl bg-accent-100 font-semibold text-accent-800 group-aria-[current]:bg-accent-600 group-aria-[current]:text-white">
                    {id}
                    {done && (
                      <Check
                        strokeWidth={4}
                        className="absolute -right-1 -bottom-1 size-4.5 rounded-full bg-primary-600 p-1 text-white"
                      />
                    )}
                  </span>
                  <span className={clsx("min-w-0", tabs && "max-lg:sr-only")}>
                    <span className="block leading-snug font-medium">{name}</span>
                    <span className="block text-sm text-muted">
                      {learned} of {skills.length} learned
                      {proficient > 0 && ` · ${proficient} proficient`}
                    </span>
                  </span>
                </PageLink>
              </li>
            );
          })}
        </ol>
      </nav>
    </Card>
  );
}
