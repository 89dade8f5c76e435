import clsx from "clsx";
import { Check, CircleHelp, RotateCw } from "lucide-react";
import { type ReactNode, useState } from "react";
import { Nudge } from "@/components/practice/exercise/feedback";
import { Timer } from "@/components/practice/exercise/timer";
import { BECKONING_LOOK, isRepeatClick } from "@/components/practice/main-button";
import { Stage } from "@/components/practice/stage";
import { ANSWER_KEPT } from "@/components/practice/use-practice";
import { answerCue, SUBMIT_CUE } from "@/components/problems/cues";
import { useReader } from "@/components/problems/grade-context";
import { ProblemView } from "@/components/problems/problem-view";
import { useCue } from "@/components/problems/use-cue";
import { Button } from "@/components/ui/button";
import { ProgressBar } from "@/components/ui/progress-bar";
import { SECTION_NAMES } from "@/lib/domain/placement/test";
import type { TestView } from "@/lib/domain/placement/views";
import { emptyResponse, whyUnmarkable } from "@/lib/domain/problems/completeness";
import type { ProblemResponse, Prompt } from "@/lib/domain/problems/prompt";
import type { OpenTest } from "./use-test";

const UNSURE_CUE = "If you do not know, tap the question mark.";

export function TestProblem({
  test,
  view,
  prompt,
}: {
  test: OpenTest;
  view: TestView;
  prompt: Prompt;
}): ReactNode {
  const [draft, setDraft] = useState<{ response: ProblemResponse; nudge?: string }>({
    response: emptyResponse(prompt),
  });
  const { unsent, timeUp } = test;
  const { response } = draft;
  const waitingForNetwork = unsent !== undefined && test.offline;
  const sending = unsent !== undefined && !test.offline;
  const nudge = waitingForNetwork ? ANSWER_KEPT : timeUp ? "Time is up." : draft.nudge;
  const { preReader } = useReader();
  const cue = answerCue(prompt, response);
  const ready = cue === SUBMIT_CUE;
  useCue(unsent || timeUp ? null : ready ? cue : `${cue} ${UNSURE_CUE}`);

  function submit(): void {
    if (unsent) return test.retry();
    const fault = whyUnmarkable(prompt, response)?.message;
    setDraft({ response, nudge: fault });
    if (!fault) test.answer({ turn: view.turn, response });
  }

  const label = view.isLastProblem ? "Done" : "Submit Answer";
  const bar = (
    <div className="flex flex-col gap-x-5 md:flex-row md:items-center">
      <div aria-live="polite" className="min-w-0 flex-1 not-empty:max-md:mb-3">
        {nudge && <Nudge key={nudge} message={nudge} />}
      </div>
      <div className="flex gap-2 max-md:*:grow max-sm:*:px-2.5! max-sm:*:text-base!">
        <Button
          variant="secondary"
          size="lg"
          disabled={timeUp || waitingForNetwork}
          onClick={(event) =>
            !unsent && !isRepeatClick(event) && test.answer({ turn: view.turn, response: null })
          }
        >
          <CircleHelp /> I don&apos;t know
        </Button>
        <Button
          size="lg"
          variant="accent"
          loading={sending}
          disabled={timeUp && !unsent}
          onClick={(event) => !isRepeatClick(event) && submit()}
          className={clsx("md:min-w-56", preReader && ready && BECKONING_LOOK)}
        >
          {waitingForNetwork ? "Send Again" : label}{" "}
          {waitingForNetwork ? <RotateCw /> : !sending && <Check />}
        </Button>
      </div>
    </div>
  );

  return (
    <Stage
      label={`Problem ${view.problemNumber}`}
      side={<TestPanel view={view} timeUp={timeUp} />}
      bar={bar}
    >
      <ProblemView
        {...{ prompt, response }}
        grade={view.readerGrade}
        locked={waitingForNetwork || timeUp}
        onChange={(next) => !unsent && setDraft({ response: next })}
        onSubmit={submit}
      />
    </Stage>
  );
}

function TestPanel({ view, timeUp }: { view: TestView; timeUp: boolean }): ReactNode {
  const { section, limitSeconds, usedSeconds, problemNumber, problemCount } = view;
  return (
    <div className="flex gap-3 max-lg:mb-3 lg:flex-col">
      <div className="min-w-0 flex-1 rounded-2xl border-2 bg-surface px-3 py-2 lg:p-4">
        <p className="text-xs text-muted">{`${SECTION_NAMES[section]} · ${limitSeconds === null ? "no time limit" : `${limitSeconds / 60}\u00a0minutes`}`}</p>
        <p className="mb-1.5 font-semibold tabular-nums lg:text-xl">{`Problem ${problemNumber} / ${problemCount}`}</p>
        <ProgressBar label="Problems answered" value={problemNumber - 1} max={problemCount} />
      </div>
      {limitSeconds !== null && !timeUp && (
        <Timer limitSeconds={limitSeconds} elapsedSeconds={usedSeconds} running />
      )}
    </div>
  );
}
