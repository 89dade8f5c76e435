import { Play } from "lucide-react";
import type { ReactNode } from "react";
import { ButtonLink } from "@/components/ui/button";
import { Card, CardHeader } from "@/components/ui/card";
import { EmptyState } from "@/components/ui/empty-state";
import { Growth } from "@/components/ui/growth";
import { Mascot } from "@/components/ui/mascot";
import { ProgressBar } from "@/components/ui/progress-bar";
import { Stat } from "@/components/ui/stat";
import { TOP_LEVEL } from "@/lib/domain/practice/levels";
import { chapterLink, problemsLink } from "@/lib/domain/practice/links";
import { AFFICIENCY_NOTICE, type CourseCard, type SkillRow } from "@/lib/domain/scoring/overviews";

interface AfficiencyStartProps {
  card: CourseCard;
  weakest: SkillRow[];
  path?: number;
}

export function AfficiencyStart({ card, weakest, path }: AfficiencyStartProps): ReactNode {
  const { subject, grade, score, goal } = card;
  if (!card.afficiencyOpen) return <NotOpenYet card={card} />;
  return (
    <div className="space-y-5">
      <Card className="flex items-center gap-8">
        <Mascot mood={score >= goal ? "cheer" : "happy"} className="size-40 max-md:hidden" />
        <div className="min-w-0 flex-1">
          <dl className="mb-4 flex justify-between gap-4">
            <Stat label="Current overall accuracy">{score.toFixed(2)}%</Stat>
            <Stat label="Goal accuracy" className="text-right">
              {goal.toFixed(2)}%
            </Stat>
          </dl>
          <ProgressBar label="Overall accuracy" value={score} goal={goal} />
          <div className="mt-5 flex flex-wrap items-center justify-between gap-4">
            <p className="flex-1 basis-48 text-muted">
              {score >= goal
                ? "You have reached your goal. Keep your skills sharp!"
                : `${(goal - score).toFixed(2)} points to go. Right answers on the first try raise your score.`}
            </p>
            <ButtonLink
              variant="accent"
              size="lg"
              href={problemsLink({ kind: "afficiency", subject, grade, path })}
              className="max-sm:w-full"
            >
              <Play className="fill-current" /> Start
            </ButtonLink>
          </div>
        </div>
      </Card>
      {weakest.length > 0 && (
        <Card as="section" flush>
          <CardHeader title="Skills that most need improvement" className="px-5 py-4 sm:px-6" />
          <ul>
            {weakest.map((skill) => (
              <li key={skill.id} className="flex items-center gap-4 border-t px-5 py-2.5 sm:px-6">
                <div className="min-w-0 flex-1">
                  <p className="font-medium">{skill.name}</p>
                  <p className="text-sm text-muted">
                    Accuracy {(100 * skill.accuracy).toFixed(2)}%
                  </p>
                </div>
                <ButtonLink
                  variant="soft"
                  size="sm"
                  aria-label={`Go to ${skill.name}`}
                  href={problemsLink({
                    kind: "learning",
                    subject,
                    grade,
                    skillId: skill.id,
                    fromAfficiency: true,
                  })}
                  className="w-20"
                >
                  Go
                </ButtonLink>
              </li>
            ))}
          </ul>
        </Card>
      )}
    </div>
  );
}

function NotOpenYet({ card }: { card: CourseCard }): ReactNode {
  const proficient = card.levelCounts[TOP_LEVEL[card.subject]] ?? 0;
  const href = card.proficiencyOpen
    ? problemsLink({ kind: "proficiency", subject: card.subject, grade: card.grade })
    : chapterLink(card, card.nextSkill?.chapter);
  return (
    <Card>
      <EmptyState
        art={<Growth stage={3} className="size-28" />}
        title="Still growing"
        action={
          <ButtonLink variant="accent" href={href}>
            Keep practicing
          </ButtonLink>
        }
      >
        <p>{AFFICIENCY_NOTICE}</p>
        <ProgressBar
          label="Proficient skills"
          value={proficient}
          max={card.totalSkills}
          className="mt-5 mb-2"
        />
        <p className="text-sm">
          {proficient} of {card.totalSkills} are Proficient
        </p>
      </EmptyState>
    </Card>
  );
}
