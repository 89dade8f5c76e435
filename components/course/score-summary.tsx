import type { ReactNode } from "react";
import { Card } from "@/components/ui/card";
import { ProgressBar } from "@/components/ui/progress-bar";
import { Stat } from "@/components/ui/stat";
import type { CourseCard } from "@/lib/domain/scoring/overviews";
import { LevelCounts } from "./level-counts";

export function ScoreSummary({ card }: { card: CourseCard }): ReactNode {
  return (
    <Card className="mb-5 grid items-center gap-x-12 gap-y-6 lg:grid-cols-2">
      <div>
        <dl className="mb-4 flex flex-wrap justify-between gap-x-6 gap-y-3">
          <Stat label="Projected score">{card.score.toFixed(2)}</Stat>
          {card.letter && <Stat label="Projected grade">{card.letter}</Stat>}
          <Stat label="Total skills">{card.totalSkills}</Stat>
          <Stat label="Grade goal">{card.goal.toFixed(2)}</Stat>
        </dl>
        <ProgressBar label="Projected score" value={card.score} goal={card.goal} />
      </div>
      <LevelCounts card={card} />
    </Card>
  );
}
