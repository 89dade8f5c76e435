import clsx from "clsx";
import { ArrowRight } from "lucide-react";
import type { ReactNode } from "react";
import { Growth, growthStage } from "@/components/ui/growth";
import { gradeShortName } from "@/lib/domain/course/grades";
import { reviewLevelName, TOP_LEVEL } from "@/lib/domain/practice/levels";
import type { AfficiencySummary, SessionReport, SessionView } from "@/lib/domain/practice/views";

interface LevelChangesProps {
  session: SessionView;
  changes: Extract<SessionReport, { kind: "proficiency" }>["changes"];
}

export function LevelChanges({
  session: { subject, grade },
  changes,
}: LevelChangesProps): ReactNode {
  return (
    <div
      role="group"
      aria-label="Level changes"
      tabIndex={0}
      className="max-h-[42dvh] overflow-y-auto rounded-2xl border"
    >
      <table className="w-full text-left text-sm [&_:is(th,td)]:px-2 sm:[&_:is(th,td)]:px-3">
        <thead className="sticky top-0 bg-sunken text-muted">
          <tr className="*:py-1.5 *:font-medium">
            <th scope="col" className="max-sm:hidden">
              Grade
            </th>
            <th scope="col">Skill</th>
            <th scope="col">Level change</th>
          </tr>
        </thead>
        <tbody>
          {changes.map(({ skillName, from, to }, index) => {
            const [before, after] = [reviewLevelName(subject, from), reviewLevelName(subject, to)];
            return (
              <tr key={index} className="border-t *:py-1">
                <td className="text-muted max-sm:hidden">{gradeShortName(grade)}</td>
                <th scope="row" className="font-medium">
                  {skillName}
                </th>
                <td>
                  <span className="flex items-center gap-2">
                    <Growth stage={growthStage(to.level, TOP_LEVEL[subject])} className="size-8" />
                    <span className="flex flex-wrap items-center gap-x-1.5 whitespace-nowrap sm:flex-nowrap">
                      <span className="text-muted">{before === after ? "Remains" : before}</span>
                      {before !== after && (
                        <ArrowRight role="img" aria-label="to" className="size-4 text-muted" />
                      )}
                      <strong className={clsx(to.level > from.level && "text-primary-700")}>
                        {after}
                      </strong>
                    </span>
                  </span>
                </td>
              </tr>
            );
          })}
        </tbody>
      </table>
    </div>
  );
}

export function Scores({ summary }: { summary: AfficiencySummary }): ReactNode {
  const figures = [
    ["Highest score", summary.highestScore.toFixed(2)],
    ["Current score", summary.score.toFixed(2)],
    ["Goal score", `${summary.goal} (${summary.goalLetter})`],
  ];
  return (
    <dl className="grid grid-cols-3 gap-2">
      {figures.map(([label, value]) => (
        <div key={label} className="rounded-2xl bg-sunken px-1 py-3 nth-2:bg-accent-100">
          <dt className="text-xs text-neutral-700 sm:text-sm">{label}</dt>
          <dd className="text-lg font-semibold tabular-nums sm:text-2xl">{value}</dd>
        </div>
      ))}
    </dl>
  );
}
