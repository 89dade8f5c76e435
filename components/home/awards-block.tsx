import clsx from "clsx";
import { Sprout } from "lucide-react";
import type { ReactNode } from "react";
import { ProgressBar } from "@/components/ui/progress-bar";
import { SUBJECT_NAMES, SUBJECTS } from "@/lib/domain/course/subjects";
import { longDay, targetText } from "@/lib/domain/home/words";
import type { AwardPeriod, AwardView } from "@/lib/domain/rewards/awards";
import { HomeCard } from "./home-card";

const PERIOD_NAMES: Record<AwardPeriod, string> = {
  firstMonth: "First Month",
  firstQuarter: "First Quarter",
  firstYear: "First Year",
};

function outcome({ achieved, high, inReach, tokens, lastDay }: AwardView): string {
  const day = longDay(lastDay);
  if (high) return `High Achievement! You won ${tokens * 2} tokens on ${day}.`;
  if (achieved) return `Achievement! You won ${tokens} tokens on ${day}.`;
  return inReach
    ? `Win ${tokens} tokens by ${day}.`
    : "Not this time. Every full week still counts!";
}

function highTarget({ subjects, tokens, period }: AwardView): string {
  const prize = `${PERIOD_NAMES[period]} High Achievement doubles the prize to ${tokens * 2} tokens`;
  if (Object.values(subjects).some(({ end, target }) => end > target)) {
    return `${prize}, and you have already passed its target!`;
  }
  const targets = SUBJECTS.flatMap((subject) => {
    const advance = subjects[subject];
    return advance ? `${SUBJECT_NAMES[subject]} (${targetText(advance.target)})` : [];
  });
  return `${prize}. To win it, also pass your target in ${targets.join(" or ")}.`;
}

export function Awards({ title, awards }: { title: string; awards: AwardView[] }): ReactNode {
  const current = awards.find(({ state, inReach }) => state !== "ended" && inReach);
  return (
    <HomeCard title={title} icon={<Sprout />}>
      <ul className="grid gap-3 text-sm sm:grid-cols-3">
        {awards.map((award) => {
          const { period, weeksNeeded, achieved } = award;
          const done = Math.min(award.weeksDone, weeksNeeded);
          return (
            <li
              key={period}
              className={clsx("rounded-2xl p-4", achieved ? "bg-sun-100" : "bg-canvas")}
            >
              <h3 className="text-base">{PERIOD_NAMES[period]}</h3>
              <p className="text-muted">{`${done} of ${weeksNeeded} full weeks at 100%`}</p>
              <ProgressBar
                label={PERIOD_NAMES[period]}
                value={done}
                max={weeksNeeded}
                className="my-2"
              />
              {outcome(award)}
            </li>
          );
        })}
      </ul>
      {current && <p className="mt-3 text-sm text-muted">{highTarget(current)}</p>}
    </HomeCard>
  );
}
