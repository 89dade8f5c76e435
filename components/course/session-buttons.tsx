import type { ReactNode } from "react";
import { Button, ButtonLink } from "@/components/ui/button";
import { practiceLink } from "@/lib/domain/practice/links";
import { AFFICIENCY_NOTICE, type CourseCard } from "@/lib/domain/scoring/overviews";
import { LockedButton } from "./locked-button";

const NO_SKILLS = "There are no skills available for the Proficiency Session.";

/** The P and A buttons. One is highlighted only when no lesson is left to take first. */
export function SessionButtons({ card }: { card: CourseCard }): ReactNode {
  const sessions = [
    {
      kind: "proficiency",
      name: "Proficiency",
      open: card.proficiencyOpen,
      why: `${NO_SKILLS} ${card.afficiencyOpen ? "Every skill is Proficient!" : "Learn a skill first."}`,
    },
    { kind: "afficiency", name: "Afficiency", open: card.afficiencyOpen, why: AFFICIENCY_NOTICE },
  ] as const;

  return sessions.map(({ kind, name, open, why }) => {
    if (card.disabled)
      return (
        <Button key={kind} disabled>
          {name}
        </Button>
      );
    if (!open)
      return (
        <LockedButton key={kind} why={why}>
          {name}
        </LockedButton>
      );
    return (
      <ButtonLink
        key={kind}
        variant={card.nextSkill ? "secondary" : "accent"}
        href={practiceLink({ kind, subject: card.subject, grade: card.grade })}
      >
        <span
          aria-hidden
          className="-ml-2 grid size-6 shrink-0 place-items-center rounded-lg bg-accent-100 text-sm font-semibold text-accent-800"
        >
          {name[0]}
        </span>
        {name}
      </ButtonLink>
    );
  });
}
