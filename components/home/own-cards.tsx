// The side cards that are about the learner alone.
import { Clock, Star } from "lucide-react";
import { Fragment, type ReactNode } from "react";
import { gradeName } from "@/lib/domain/course/grades";
import { SUBJECT_NAMES, SUBJECTS } from "@/lib/domain/course/subjects";
import type { CardData } from "@/lib/domain/home/dashboard";
import type { ShownWeek } from "@/lib/domain/home/shown-dashboard";
import { longDay, minutesAndSeconds, targetText } from "@/lib/domain/home/words";
import { type Honors, TOTAL_STARS } from "@/lib/domain/rewards/honors";
import type { Tokens } from "@/lib/domain/rewards/tokens";
import { HomeCard, LoadFailure } from "./home-card";

type Figure = [label: string, value: string | number];

function Figures({ figures }: { figures: Figure[] }): ReactNode {
  return (
    <dl className="figure-list">
      {figures.map(([label, value]) => (
        <Fragment key={label}>
          <dt>{label}</dt>
          <dd>{value}</dd>
        </Fragment>
      ))}
    </dl>
  );
}

interface ProgressSummaryProps {
  week: ShownWeek;
  tokens: CardData<Tokens>;
  targets: CardData<Honors>;
}

export function ProgressSummary({ week, tokens, targets }: ProgressSummaryProps): ReactNode {
  const figures: Figure[] = [
    ["Time spent today", minutesAndSeconds(week.secondsToday)],
    ["Time spent this week", minutesAndSeconds(week.seconds)],
  ];
  if (tokens && tokens !== "failed") {
    figures.push(
      ["Grade completion tokens earned this week", tokens.gradeTokensThisWeek],
      ["Assignment tokens earned", week.pendingTokens],
      ["Tokens earned by last week", tokens.byLastWeek],
    );
  }
  for (const subject of SUBJECTS) {
    const standing = week.subjects[subject];
    if (!standing) continue;
    const label = `${gradeName(standing.grade)} ${SUBJECT_NAMES[subject]} score`;
    figures.push([label, standing.score.toFixed(2)]);
  }
  return (
    <HomeCard title="Progress Summary" icon={<Clock />}>
      <div className="grid gap-3">
        <Figures figures={figures} />
        {(tokens === "failed" || targets === "failed") && <LoadFailure what="Progress Summary" />}
        {SUBJECTS.map((subject) => {
          const target = targets !== "failed" && targets?.[subject];
          if (!target) return null;
          return (
            <div key={subject} data-subject={subject} className="rounded-xl bg-accent-50 p-3">
              <p className="mb-2 text-sm text-accent-800">
                <b className="block">{SUBJECT_NAMES[subject]}</b>
                {`Minimum score by ${longDay(target.targetDate)}`}
              </p>
              <Figures
                figures={[
                  ["Honors", targetText(target.honor)],
                  ["High Honors", targetText(target.highHonor)],
                ]}
              />
            </div>
          );
        })}
      </div>
    </HomeCard>
  );
}

const STAR_WIDTH = 26;
const STAR = "l3.2 6.6 7.3 1-5.3 5.1 1.3 7.2-6.5-3.4-6.5 3.4 1.3-7.2-5.3-5.1 7.3-1z";

function starsPath(from: number, to: number): string {
  const starAt = (index: number): string => `M${(from + index) * STAR_WIDTH + 12} 2${STAR}`;
  return Array.from({ length: to - from }, (_, index) => starAt(index)).join("");
}

export function StarsCard({ title, honors }: { title: string; honors: Honors }): ReactNode {
  return (
    <HomeCard title={title} icon={<Star />}>
      <ul className="name-list">
        {SUBJECTS.toReversed().map((subject) => {
          const honor = honors[subject];
          if (!honor) return null;
          return (
            <li key={subject}>
              <span className="flex-1">{SUBJECT_NAMES[subject]}</span>
              <svg
                role="img"
                aria-label={`${honor.stars} of ${TOTAL_STARS} stars`}
                viewBox={`0 0 ${TOTAL_STARS * STAR_WIDTH} 24`}
                strokeLinejoin="round"
                className="w-28 stroke-[1.5]"
              >
                <path d={starsPath(0, honor.stars)} className="fill-sun-300 stroke-sun-500" />
                <path
                  d={starsPath(honor.stars, TOTAL_STARS)}
                  className="fill-none stroke-line-strong"
                />
              </svg>
              <span className="w-11">{honor.highestScore.toFixed(2)}</span>
            </li>
          );
        })}
      </ul>
    </HomeCard>
  );
}
