import clsx from "clsx";
import { CircleAlert } from "lucide-react";
import type { ReactNode } from "react";
import { useReader } from "@/components/problems/grade-context";
import { Markdown } from "@/components/problems/markdown";
import { ReadAloud } from "@/components/problems/speak-button";
import { useNarration } from "@/components/problems/use-narration";
import { Mascot } from "@/components/ui/mascot";
import type { ProblemState } from "@/lib/domain/practice/views";
import { partLetter } from "@/lib/domain/problems/problem-types";

const MOST_REASONS = 2;

const VERDICTS = {
  right: { title: "Correct!", mood: "cheer", color: "text-primary-700" },
  open: { title: "Incorrect. Try Again.", mood: "think", color: "text-danger-700" },
  revealed: { title: "Here is the solution.", mood: "happy", color: "text-la-700" },
} as const;

export function noteType(early: boolean): string {
  return early ? "font-reader text-lg leading-tight" : "leading-snug max-sm:text-[0.9375rem]";
}

function reasonsOf({ feedback }: ProblemState): string[] {
  const parts = feedback ?? [];
  return parts.flatMap(({ reasons }, index) => {
    const prefix = parts.length > 1 ? `Part ${partLetter(index)}: ` : "";
    return reasons.slice(0, MOST_REASONS).map((reason) => prefix + reason);
  });
}

/** Why a right answer earned less than the learner may expect. */
function creditNote({ firstTry, status, tries }: ProblemState): string | null {
  if (status !== "right" || !firstTry || tries > 1) return null;
  if (!firstTry.correct) return "The hint helped. Try the next one on your own.";
  return firstTry.late ? "Right, but over the time. You will be quicker next time." : null;
}

export function Feedback({ problem }: { problem: ProblemState }): ReactNode {
  const { early, preReader } = useReader();
  const { title, mood, color } = VERDICTS[problem.status];
  const lines = problem.solution ? [problem.solution.why] : reasonsOf(problem);
  const note = creditNote(problem);
  useNarration(preReader ? [title, ...lines] : []);
  return (
    <div className="flex items-center gap-3">
      <Mascot mood={mood} className="size-14 shrink-0 animate-pop max-sm:hidden" />
      <div className="min-w-0 flex-1">
        <p>
          <strong className={clsx("mr-2 text-lg leading-tight", color)}>{title}</strong>
          {note && <span className="text-sm text-muted">{note}</span>}
        </p>
        {lines.map((line) => (
          <Markdown key={line} text={line} className={noteType(early)} />
        ))}
      </div>
      <ReadAloud speech={[title, ...lines]} label="Read the feedback aloud" className="m-1" />
    </div>
  );
}

/** Says why nothing was marked. */
export function Nudge({ message }: { message: string }): ReactNode {
  useNarration(useReader().early ? [message] : []);
  return (
    <p className="flex w-fit animate-fade items-center gap-2 rounded-xl bg-sun-100 px-3 py-2 font-medium text-sun-800">
      <CircleAlert className="size-5 shrink-0" />
      {message}
    </p>
  );
}
