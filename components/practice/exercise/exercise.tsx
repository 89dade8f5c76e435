import clsx from "clsx";
import { ArrowRight, Check, Eye, RotateCw } from "lucide-react";
import { type MouseEvent, type ReactNode, useEffect, useRef, useState } from "react";
import { answerCue, GO_ON_CUE, retryCue, SUBMIT_CUE } from "@/components/problems/cues";
import { useReader } from "@/components/problems/grade-context";
import { ProblemView } from "@/components/problems/problem-view";
import { standingFeedback } from "@/components/problems/standing-feedback";
import { useCue } from "@/components/problems/use-cue";
import { Button } from "@/components/ui/button";
import { actOnProblem } from "@/lib/client/practice-calls";
import type { ProblemState, SessionView } from "@/lib/domain/practice/views";
import { emptyResponse, whyUnmarkable } from "@/lib/domain/problems/completeness";
import type { PartFeedback, ProblemResponse } from "@/lib/domain/problems/prompt";
import { BECKONING_LOOK, isRepeatClick } from "../main-button";
import { Stage, type Tone } from "../stage";
import { ANSWER_KEPT, type Practice, unawaited } from "../use-practice";
import { Feedback, Nudge } from "./feedback";
import { FlagButton } from "./flag-button";
import { HintButton, Hints } from "./hints";

const ALL_RIGHT: PartFeedback = { right: true, wrongSpots: [], reasons: [], slips: [] };
const UNCHANGED = "Change your answer, then try again.";

interface ExerciseProps {
  session: SessionView;
  practice: Practice;
  problem: ProblemState;
  assisted: boolean;
  side: ReactNode;
  onward: { label: string; go: () => void };
}

/** What the learner has entered since try number `tries` was marked. */
interface Draft {
  tries: number;
  response: ProblemResponse;
  nudge?: string;
}

export function Exercise(props: ExerciseProps): ReactNode {
  const { session, practice, problem, assisted, side, onward } = props;
  const { slot, prompt, status, tries } = problem;
  const { preReader } = useReader();
  const [entered, setDraft] = useState<Draft | null>(null);
  const [revealing, setRevealing] = useState(false);
  const mainButton = useRef<HTMLButtonElement>(null);

  const closed = status !== "open";
  const unsent = practice.unsent.find((answer) => answer.slot === slot);
  const waitingForNetwork = unsent !== undefined && practice.offline;
  const draft = entered?.tries === tries && !closed ? entered : null;
  const marked = status === "revealed" ? problem.solution?.response : problem.response;
  const response = unsent?.response ?? draft?.response ?? marked ?? emptyResponse(prompt);
  const unchanged = JSON.stringify(response) === JSON.stringify(marked);
  const feedback = closed
    ? prompt.parts.map(() => ALL_RIGHT)
    : standingFeedback(prompt, problem.feedback ?? [], marked ?? [], response);
  const openTone: Tone = unchanged ? "wrong" : "plain";
  const tone = closed ? (status === "right" ? "right" : "solution") : openTone;
  const nudge = waitingForNetwork ? ANSWER_KEPT : draft?.nudge;

  const openCue = unchanged ? retryCue(problem.canReveal) : answerCue(prompt, response);
  const cue = closed ? GO_ON_CUE : openCue;
  useCue(unsent ? null : cue);

  useEffect(() => {
    unawaited(actOnProblem({ sessionId: session.id, slot }, { type: "shown" }));
  }, [session.id, slot]);

  useEffect(() => {
    if (closed) mainButton.current?.focus();
  }, [closed]);

  function submit(): void {
    if (unsent) return practice.retryNow();
    const fault = unchanged ? UNCHANGED : whyUnmarkable(prompt, response)?.message;
    setDraft({ tries, response, nudge: fault });
    if (!fault) practice.answer(problem, response);
  }

  async function reveal(): Promise<void> {
    setRevealing(true);
    await practice.ask(slot, { type: "reveal" });
    setRevealing(false);
  }

  function press(event: MouseEvent): void {
    if (isRepeatClick(event)) return;
    if (closed) onward.go();
    else submit();
  }

  const askHint = (upTo: number): Promise<void> => practice.ask(slot, { type: "hint", upTo });
  const [label, Icon] = closed
    ? [onward.label, ArrowRight]
    : waitingForNetwork
      ? ["Send Again", RotateCw]
      : ["Submit Answer", Check];
  const sending = unsent !== undefined && !waitingForNetwork;

  const bar = (
    <div className="flex flex-col gap-x-5 lg:flex-row lg:items-center">
      <div
        aria-live="polite"
        className="max-h-[36dvh] min-w-0 flex-1 space-y-2 overflow-y-auto not-empty:max-lg:mb-3"
      >
        {tries > 0 && <Feedback key={`${tries} ${status}`} problem={problem} />}
        {!closed && problem.hints.length > 0 && <Hints problem={problem} ask={askHint} />}
        {nudge && <Nudge key={nudge} message={nudge} />}
        {session.kind === "afficiency" && tries === 0 && (
          <p className="font-bold text-danger-600">Check answer before submitting</p>
        )}
      </div>
      <div className="flex flex-wrap items-center justify-end gap-2 lg:max-w-[52%]">
        <FlagButton address={{ sessionId: session.id, slot }} contentId={problem.contentId} />
        {problem.canReveal && (
          <Button variant="secondary" loading={revealing} onClick={reveal} className="max-md:grow">
            <Eye /> Show Solution
          </Button>
        )}
        {!closed && problem.hints.length === 0 && problem.hintCount > 0 && (
          <HintButton assisted={assisted} costs={!assisted && tries === 0} ask={askHint} />
        )}
        <Button
          ref={mainButton}
          size="lg"
          variant={closed ? "primary" : "accent"}
          loading={sending}
          onClick={press}
          className={clsx(
            "max-md:grow max-sm:px-3! md:min-w-56",
            preReader && cue === SUBMIT_CUE && BECKONING_LOOK,
          )}
        >
          {label} {!sending && <Icon />}
        </Button>
      </div>
    </div>
  );

  return (
    <Stage label="Problem" {...{ side, bar, tone }}>
      <ProblemView
        {...{ prompt, response, feedback }}
        grade={session.grade}
        locked={closed || waitingForNetwork}
        onChange={(next) => !unsent && setDraft({ tries, response: next })}
        onSubmit={submit}
      />
    </Stage>
  );
}
