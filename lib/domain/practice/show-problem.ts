import type { Course } from "../course/course";
import { buildPrompt, type MediaLinks } from "../problems/build-prompt";
import { markProblem } from "../problems/mark-problem";
import { solutionOf } from "../problems/model-responses";
import type { Problem } from "../problems/problem";
import { shuffleProblem } from "../problems/shuffle-problem";
import { secondsOnProblem } from "./score-first-try";
import {
  isFirstTimeCorrect,
  type Session,
  type Slot,
  WRONG_TRIES_BEFORE_SOLUTION,
} from "./session";
import type { ProblemState } from "./views";

export interface Presenter {
  course: Course;
  media: MediaLinks;
  now: Date;
  showIds: boolean;
}

/** Holds back hints, feedback and the solution until the slot's recorded steps have earned them. */
export function showProblem(
  session: Session,
  slot: Slot,
  problem: Problem,
  presenter: Presenter,
): ProblemState {
  const shown = shuffleProblem(problem, slot.seed);
  const verdict = slot.lastResponse && markProblem(shown, slot.lastResponse);
  const skill = presenter.course.skills.get(slot.skillId);
  const mayNameSkill = session.subject === "la" || session.lesson !== null;
  const { firstTry, limitSeconds } = slot;
  const elapsed = slot.shownAt === null ? 0 : secondsOnProblem(session, slot, presenter.now);
  return {
    slot: session.slots.indexOf(slot),
    prompt: buildPrompt(shown, presenter.media),
    skill: skill && mayNameSkill ? { id: skill.id, name: skill.name } : null,
    contentId: presenter.showIds ? problem.id : null,
    level: slot.level,
    hintCount: problem.hints.length,
    hints: problem.hints.slice(0, slot.hints),
    tries: slot.tries,
    response: slot.lastResponse,
    feedback: verdict && "parts" in verdict ? verdict.parts : null,
    status: slot.status,
    canReveal: slot.status === "open" && slot.tries >= WRONG_TRIES_BEFORE_SOLUTION,
    solution: slot.status === "open" ? null : solutionOf(shown),
    timer:
      limitSeconds === null ? null : { limitSeconds, elapsedSeconds: firstTry?.seconds ?? elapsed },
    firstTry: firstTry && {
      from: firstTry.from,
      to: firstTry.to,
      correct: isFirstTimeCorrect(firstTry),
      late: firstTry.late,
    },
  };
}
