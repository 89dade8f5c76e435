// Everything a learner can do to a problem: state, action and time in; new state and steps out.
import type { Unmarkable } from "../problems/completeness";
import { describeResponse } from "../problems/describe";
import { markProblem } from "../problems/mark-problem";
import type { Problem } from "../problems/problem";
import type { ProblemResponse } from "../problems/prompt";
import { shuffleProblem } from "../problems/shuffle-problem";
import { hasPassage, secondsWorked } from "./active-time";
import { scoreFirstTry, secondsOnProblem } from "./score-first-try";
import {
  currentSlot,
  type Lesson,
  type ScoredTry,
  type Session,
  type Slot,
  WRONG_TRIES_BEFORE_SOLUTION,
} from "./session";
import type { SkillProgress } from "./skill-progress";

export type ProblemAction =
  | { type: "shown" }
  | { type: "hint"; upTo?: number }
  /** Without a try number, the response is the next try unless it repeats the last one. */
  | { type: "answer"; response: ProblemResponse; tryNumber?: number }
  | { type: "reveal" };

export interface Step {
  slot: number;
  kind: "answer" | "hint" | "solution";
  number: number;
  skillId: string;
  problemId: string;
  problemHash: string;
  seed: number;
  assisted: boolean;
  response?: ProblemResponse;
  given?: string;
  right?: boolean;
  seconds: number;
  createdAt: Date;
}

/** The slot being acted on, with its problem as written and its skill's progress. */
export interface Attempt {
  session: Session;
  index: number;
  problem: Problem;
  progress: SkillProgress;
}

export interface Change {
  status: "changed";
  session: Session;
  /** Set when the skill's progress changed. */
  progress?: SkillProgress;
  /** Set when this was the scored try at an exercise. */
  firstTry?: ScoredTry;
  steps: Step[];
  secondsWorked: number;
}

export type Outcome =
  | Change
  /** Already done: the stored state is the answer. */
  | { status: "repeated" }
  | { status: "unmarkable"; verdict: Unmarkable }
  | { status: "refused"; message: string };

const REPEATED: Outcome = { status: "repeated" };

export function applyAction(attempt: Attempt, action: ProblemAction, now: Date): Outcome {
  const { session, index, problem } = attempt;
  const slot = session.slots[index];
  if (slot && slot.status !== "open") return REPEATED;
  if (!slot || (slot.assisted ? session.ending !== null : index !== currentSlot(session))) {
    return {
      status: "refused",
      message: "That is not the problem you are on. Reload to carry on.",
    };
  }
  switch (action.type) {
    case "shown":
      return change(attempt, { ...slot, shownAt: slot.shownAt ?? now.getTime() }, [], now);
    case "hint": {
      const hints = Math.min(action.upTo ?? slot.hints + 1, problem.hints.length);
      if (hints <= slot.hints) return REPEATED;
      const steps = Array.from({ length: hints - slot.hints }, (_, offset) =>
        step(attempt, slot, "hint", slot.hints + offset + 1, now),
      );
      return change(attempt, { ...slot, hints }, steps, now);
    }
    case "reveal":
      if (slot.tries < WRONG_TRIES_BEFORE_SOLUTION) {
        return { status: "refused", message: "Try twice before you look at the solution." };
      }
      return change(
        attempt,
        { ...slot, status: "revealed" },
        [step(attempt, slot, "solution", 1, now)],
        now,
      );
    case "answer":
      return answer(attempt, slot, action, now);
  }
}

function answer(
  attempt: Attempt,
  slot: Slot,
  { response, tryNumber }: Extract<ProblemAction, { type: "answer" }>,
  now: Date,
): Outcome {
  const repeats =
    tryNumber === undefined
      ? JSON.stringify(response) === JSON.stringify(slot.lastResponse)
      : tryNumber <= slot.tries;
  if (repeats) return REPEATED;

  const shown = shuffleProblem(attempt.problem, slot.seed);
  const verdict = markProblem(shown, response);
  if ("message" in verdict) return { status: "unmarkable", verdict };

  const right = verdict.status === "right";
  const tries = slot.tries + 1;
  const given = describeResponse(shown, response);
  const steps = [{ response, given, right, ...step(attempt, slot, "answer", tries, now) }];
  const answered: Slot = {
    ...slot,
    tries,
    lastResponse: response,
    status: right ? "right" : "open",
  };
  if (slot.assisted || slot.firstTry) return change(attempt, answered, steps, now);

  const { firstTry, progress, passesLesson } = scoreFirstTry(
    attempt.session,
    slot,
    attempt.progress,
    right,
    now,
  );
  const session: Session = { ...attempt.session, ending: passesLesson ? "passed" : null };
  const changed = change({ ...attempt, session, progress }, { ...answered, firstTry }, steps, now);
  return { progress, ...changed, firstTry };
}

function step(
  { session, index }: Attempt,
  slot: Slot,
  kind: Step["kind"],
  number: number,
  now: Date,
): Step {
  const { skillId, problemId, problemHash, seed, assisted } = slot;
  const seconds = secondsOnProblem(session, slot, now);
  return {
    slot: index,
    kind,
    number,
    skillId,
    problemId,
    problemHash,
    seed,
    assisted,
    seconds,
    createdAt: now,
  };
}

function change(attempt: Attempt, slot: Slot, steps: Step[], now: Date): Change {
  const stamped = slot.status === "open" ? slot : { ...slot, closedAt: now.getTime() };
  const slots = attempt.session.slots.with(attempt.index, stamped);
  const changed = {
    ...afterGap({ ...attempt.session, slots }, now, hasPassage(attempt.problem)),
    steps,
  };
  const { session } = changed;
  if (session.ending !== null || currentSlot(session) !== null) return changed;
  if (!session.lesson) return { ...changed, session: { ...session, ending: "finished" } };
  return {
    ...changed,
    session: { ...session, ending: "stuck" },
    progress: { ...attempt.progress, stuck: true },
  };
}

function afterGap(session: Session, now: Date, reading: boolean): Change {
  const seconds = secondsWorked(session, now, reading);
  const activeSeconds = session.activeSeconds + seconds;
  return {
    status: "changed",
    session: { ...session, activeSeconds, lastActionAt: now, tabHidden: false },
    steps: [],
    secondsWorked: seconds,
  };
}

/** What the browser reports besides problems: the place in a lesson, and whether the tab shows. */
export interface Whereabouts extends Partial<Omit<Lesson, "streak">> {
  tabHidden?: boolean;
}

export function applyWhereabouts(
  before: Session,
  report: Whereabouts,
  now: Date,
  reading = false,
): Change {
  const changed = afterGap(before, now, reading);
  const { lesson, slots } = before;
  const stageExists = typeof report.stage !== "number" || slots[report.stage]?.assisted === true;
  const session: Session = {
    ...changed.session,
    tabHidden: report.tabHidden ?? false,
    lesson: lesson && {
      ...lesson,
      stage: (stageExists ? report.stage : undefined) ?? lesson.stage,
      demoStep: report.demoStep ?? lesson.demoStep,
      demoDone: lesson.demoDone || report.demoDone === true,
    },
  };
  return { ...changed, session };
}
