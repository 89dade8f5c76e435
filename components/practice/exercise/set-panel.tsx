import type { ReactNode } from "react";
import { Growth, growthStage } from "@/components/ui/growth";
import { reviewLevelName, TOP_LEVEL } from "@/lib/domain/practice/levels";
import type { ProblemState, SessionView } from "@/lib/domain/practice/views";
import { Timer } from "./timer";

interface SetPanelProps {
  session: SessionView;
  problem: ProblemState;
  /** An answer is on its way. */
  paused: boolean;
}

function levelNews({ kind, subject }: SessionView, { firstTry }: ProblemState): string {
  if (kind === "afficiency") return "Each first try builds your score.";
  if (!firstTry) return "Get it right with no hint to level up.";
  const { from, to } = firstTry;
  if (to.level > from.level) return `Up from ${reviewLevelName(subject, from)}!`;
  return to.level < from.level ? "It will grow back." : "It can grow next time.";
}

/** The timer, and the plant that shows the level of the skill being asked. */
export function SetPanel({ session, problem, paused }: SetPanelProps): ReactNode {
  const { subject } = session;
  const level = problem.firstTry?.to ?? { level: problem.level, makeUp: false };
  return (
    <div className="flex gap-2 max-lg:pb-3 lg:flex-col lg:gap-3 lg:px-2">
      {problem.timer && <Timer {...problem.timer} running={problem.tries === 0 && !paused} />}
      <div className="flex min-w-0 flex-1 items-center gap-x-2 rounded-2xl px-1 lg:flex-col lg:py-4 lg:text-center">
        <Growth
          key={level.level}
          stage={growthStage(level.level, TOP_LEVEL[subject])}
          className="size-11 animate-pop lg:mb-2 lg:size-28"
        />
        <div aria-live="polite">
          <p className="leading-tight font-semibold first-letter:uppercase lg:text-lg">
            {reviewLevelName(subject, level)}
          </p>
          <p className="text-xs text-balance text-muted lg:text-sm">
            {levelNews(session, problem)}
          </p>
        </div>
      </div>
    </div>
  );
}
