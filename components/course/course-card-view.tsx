import clsx from "clsx";
import { Check, Lock } from "lucide-react";
import type { ReactNode } from "react";
import { Badge } from "@/components/ui/badge";
import { Button, ButtonLink } from "@/components/ui/button";
import { Card } from "@/components/ui/card";
import { PageLink } from "@/components/ui/page-link";
import { ProgressBar } from "@/components/ui/progress-bar";
import { gradeName, gradeTitle } from "@/lib/domain/course/grades";
import { SUBJECT_NAMES } from "@/lib/domain/course/subjects";
import { chapterLink, flashcardLink, practiceLink } from "@/lib/domain/practice/links";
import type { CourseCard } from "@/lib/domain/scoring/overviews";
import { LevelCounts } from "./level-counts";
import { SessionButtons } from "./session-buttons";
import { SubjectIcon } from "./subject-icon";

interface CourseCardViewProps {
  card: CourseCard;
  /** Smaller and without pictures, for a long list of cards. */
  plain?: boolean;
}

export function CourseCardView({ card, plain }: CourseCardViewProps): ReactNode {
  const { subject, grade, totalSkills } = card;
  const Heading = plain ? "h3" : "h2";
  const noun = `${subject === "la" ? "skill" : "word"}${totalSkills === 1 ? "" : "s"}`;
  return (
    <Card
      as="article"
      flush
      data-subject={subject}
      aria-label={`${gradeName(grade)} ${SUBJECT_NAMES[subject]}`}
      className="flex flex-col"
    >
      <div
        className={clsx(
          "flex flex-wrap items-center gap-x-4 gap-y-2 px-5 py-4 sm:px-6",
          plain || card.disabled ? "bg-accent-50 text-accent-800" : "bg-accent-600 text-white",
        )}
      >
        <span className="grid size-12 place-items-center rounded-2xl bg-white text-accent-600 [&_svg]:size-7">
          <SubjectIcon subject={subject} />
        </span>
        <div className="min-w-0 flex-1 basis-40">
          <Heading className={plain ? "text-lg" : "text-2xl"}>{SUBJECT_NAMES[subject]}</Heading>
          <p className="text-sm">
            {gradeTitle(grade)} · {totalSkills} {noun}
          </p>
        </div>
        <CardStatus card={card} />
      </div>
      <div className="flex flex-1 flex-col gap-5 p-5 sm:p-6">
        <LevelCounts card={card} plain={plain} />
        <div>
          <p className="mb-2 flex items-baseline justify-between text-sm text-muted">
            <span>
              Score <strong className="text-base text-ink">{card.score.toFixed(2)}</strong>
            </span>
            <span>
              Goal <strong className="text-base text-ink">{card.goal.toFixed(2)}</strong>
            </span>
          </p>
          <ProgressBar label="Score" value={card.score} goal={card.goal} />
        </div>
        {!plain && !card.disabled && <NextLesson card={card} />}
        <div className="mt-auto flex flex-wrap gap-2.5 *:grow *:basis-36 max-sm:*:first:basis-full">
          <StudyButton card={card} />
          <SessionButtons card={card} />
        </div>
      </div>
    </Card>
  );
}

export function CardStatus({ card }: { card: CourseCard }): ReactNode {
  if (card.disabled)
    return (
      <Badge>
        <Lock /> {card.locked ? "Locked" : "Not available"}
      </Badge>
    );
  if (card.completed)
    return (
      <Badge tone="success">
        <Check /> Completed
      </Badge>
    );
  return card.skipped && <Badge>Skipped</Badge>;
}

function NextLesson({ card: { subject, grade, nextSkill } }: { card: CourseCard }): ReactNode {
  if (!nextSkill) return null;
  return (
    <PageLink
      href={practiceLink({ kind: "learning", subject, grade, skillId: nextSkill.id })}
      className="group -my-2 flex min-h-11 w-fit items-center gap-2 rounded-lg"
    >
      <span className="shrink-0 text-sm text-muted">Next up:</span>{" "}
      <span className="font-medium text-accent-700 underline decoration-accent-300 decoration-2 underline-offset-4 group-hover:decoration-accent-700">
        {nextSkill.name}
      </span>
    </PageLink>
  );
}

function StudyButton({ card }: { card: CourseCard }): ReactNode {
  const chapter = card.nextSkill?.chapter;
  const [label, href] =
    card.subject === "la"
      ? ["Learning", chapterLink(card, chapter)]
      : ["Card", flashcardLink(card.grade, chapter)];
  if (card.disabled) return <Button disabled>{label}</Button>;
  return (
    <ButtonLink href={href} variant={card.nextSkill ? "accent" : "secondary"}>
      {label}
    </ButtonLink>
  );
}
