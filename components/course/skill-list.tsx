import clsx from "clsx";
import { Layers } from "lucide-react";
import type { ReactNode } from "react";
import { Badge } from "@/components/ui/badge";
import { ButtonLink } from "@/components/ui/button";
import { Card } from "@/components/ui/card";
import { Growth, growthStage } from "@/components/ui/growth";
import { SpeakButton } from "@/components/problems/speak-button";
import { isEarlyGrade } from "@/lib/domain/course/grades";
import { TOP_LEVEL } from "@/lib/domain/practice/levels";
import { flashcardLink, practiceLink } from "@/lib/domain/practice/links";
import type { ChapterOverview, CourseCard } from "@/lib/domain/scoring/overviews";
import { LevelBadge } from "./level-badge";

interface SkillListProps {
  card: CourseCard;
  chapter: ChapterOverview;
}

export function SkillList({ card, chapter }: SkillListProps): ReactNode {
  const { subject, grade } = card;
  const early = isEarlyGrade(grade);
  return (
    <Card as="section" flush>
      <div className="flex flex-wrap items-center justify-between gap-3 px-5 py-4 sm:px-6">
        <h2 className="text-xl">
          <span className="block text-sm font-medium tracking-normal text-accent-700">
            Chapter {chapter.id}
          </span>{" "}
          {chapter.name}
        </h2>
        {subject === "voc" && (
          <ButtonLink variant="secondary" size="sm" href={flashcardLink(grade, chapter.id)}>
            <Layers /> Flash cards
          </ButtonLink>
        )}
      </div>
      <ol aria-label="Skills">
        {chapter.skills.map((skill) => {
          const next = skill.id === card.nextSkill?.id;
          return (
            <li
              key={skill.id}
              className={clsx(
                "flex items-center gap-3 border-t px-4 py-3 sm:gap-4 sm:px-6",
                next && "bg-accent-50",
              )}
            >
              <Growth stage={growthStage(skill.level, TOP_LEVEL[subject])} />
              <div className="flex min-w-0 flex-1 gap-x-3 gap-y-1 max-sm:flex-col sm:items-center sm:justify-between">
                <h3
                  className={clsx(
                    "tracking-normal text-wrap",
                    early || subject === "voc" ? "font-reader text-xl font-bold" : "font-medium",
                  )}
                >
                  {skill.name}
                </h3>
                <div className="flex shrink-0 flex-wrap gap-1.5">
                  {next && (
                    <Badge tone="warning" className="max-sm:hidden">
                      Next up
                    </Badge>
                  )}
                  <LevelBadge skill={skill} subject={subject} />
                </div>
              </div>
              {early && <SpeakButton speech={skill.name} label={`Hear ${skill.name}`} />}
              <ButtonLink
                size="sm"
                variant={next ? "accent" : "soft"}
                aria-label={`Learn ${skill.name}`}
                href={practiceLink({ kind: "learning", subject, grade, skillId: skill.id })}
                className="sm:w-24"
              >
                Learn
              </ButtonLink>
            </li>
          );
        })}
      </ol>
    </Card>
  );
}
