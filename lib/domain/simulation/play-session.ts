// One session, played by a simulated learner through the same rules as a real one.
import type { TimeAllowance } from "../access/time-allowance";
import { creditWork } from "../assignments/credit-work";
import { endSession, footingIn } from "../assignments/end-session";
import { addEarnings, standingOf } from "../assignments/learner";
import type { WeekState } from "../assignments/move-up";
import { wantedSkillIds } from "../assignments/next-task";
import type { Skill } from "../course/course";
import { hasPassage } from "../practice/active-time";
import {
  applyAction,
  applyWhereabouts,
  type Change,
  type ProblemAction,
  type Step,
} from "../practice/apply-action";
import type { PracticeTarget } from "../practice/links";
import { planSession } from "../practice/plan-session";
import { type Session, type Slot, WRONG_TRIES_BEFORE_SOLUTION } from "../practice/session";
import { newProgress, type SkillProgress } from "../practice/skill-progress";
import { rightResponse, wrongResponse } from "../problems/model-responses";
import type { Problem } from "../problems/problem";
import { shuffleProblem } from "../problems/shuffle-problem";
import type { Random } from "../random";
import { attemptProblem, type SimulatedLearner } from "./learner-model";

/** What the slowest learner needs; the rest take their share. Problems follow the placement test. */
const SECONDS = {
  word: 15,
  builtWord: 30,
  languageProblem: 30,
  readingProblem: 105,
  wordCard: 30,
  demoStep: 40,
  feedback: { la: 15, voc: 4 },
};

/** A second try is quicker, because the problem has been read. */
const RETRY_SHARE = 0.5;

export interface Player {
  model: SimulatedLearner;
  timeAllowance: TimeAllowance;
  random: Random;
  newId: () => string;
  hashOf: (problem: Problem) => string;
  onSession?: (played: PlayedSession) => void;
}

export interface PlayedSession {
  session: Session;
  steps: Step[];
  /** One for each slot. */
  problems: Problem[];
}

export interface Moment extends WeekState {
  now: Date;
}

function usualSeconds(skill: Skill, problem: Problem): number {
  if (skill.subject === "la") {
    return hasPassage(problem) ? SECONDS.readingProblem : SECONDS.languageProblem;
  }
  return problem.type === "vocabulary_selection" ? SECONDS.word : SECONDS.builtWord;
}

/** A self-chosen set asks `skillIds` if given. Skill progress is updated in place; everything else is returned. */
export function playSession(
  start: Moment,
  target: PracticeTarget & { skillIds?: string[] },
  player: Player,
): Moment {
  const { learner } = start;
  const { course, calendar } = learner;
  const { model, random, timeAllowance, hashOf } = player;
  const { kind, subject, grade, skillId = null, path = null } = target;
  let { week, now } = start;
  const wanted = path ? wantedSkillIds(week, target) : target.skillIds;
  const planned = planSession(
    { id: player.newId(), kind, skillId, path, timeAllowance, wantedSkillIds: wanted },
    standingOf(learner, subject, grade),
    { course, now, random, hashOf },
  );
  if (!planned) throw new Error(`A ${kind} session in ${subject} ${grade} has nothing to ask.`);
  let { session } = planned;
  const steps: Step[] = [];
  const footing = footingIn(learner, session);

  function wait(seconds: number): void {
    now = new Date(now.getTime() + seconds * 1000);
  }
  function record(change: Change, skill: Skill): void {
    const work = { change, skillId: skill.id, footing, timeZone: calendar.timeZone, now };
    ({ week, session } = creditWork(week, work));
    if (change.progress) learner.skills.set(skill.id, change.progress);
    steps.push(...change.steps);
  }
  function study(skill: Skill): void {
    const pages =
      skill.subject === "la" ? skill.demo.map(() => SECONDS.demoStep) : [SECONDS.wordCard];
    for (const seconds of pages) {
      wait(seconds * model.slowness);
      record(applyWhereabouts(session, { stage: "exercises", demoDone: true }, now), skill);
    }
  }
  function solve(skill: Skill, problem: Problem, { seed }: Slot, index: number): void {
    const progress = (): SkillProgress => learner.skills.get(skill.id) ?? newProgress(skill);
    function act(action: ProblemAction): void {
      const outcome = applyAction({ session, index, problem, progress: progress() }, action, now);
      if (outcome.status !== "changed") throw new Error(`${problem.id} was ${outcome.status}.`);
      record(outcome, skill);
    }
    const shown = shuffleProblem(problem, seed);
    const allowedSeconds = usualSeconds(skill, problem);
    act({ type: "shown" });
    for (let tryNumber = 1; tryNumber <= WRONG_TRIES_BEFORE_SOLUTION; tryNumber++) {
      const challenge = { problem, grade, allowedSeconds, practice: progress().firstTries };
      const { right, seconds } = attemptProblem(model, challenge, random);
      wait(tryNumber === 1 ? seconds : seconds * RETRY_SHARE);
      const response = right ? rightResponse(shown) : wrongResponse(shown, random);
      act({ type: "answer", response, tryNumber });
      wait(SECONDS.feedback[subject] * model.slowness);
      if (right) return;
    }
    act({ type: "reveal" });
  }

  for (const [index, slot] of planned.session.slots.entries()) {
    const [skill, problem] = [course.skills.get(slot.skillId), planned.problems[index]];
    if (!skill || !problem || session.ending) break;
    if (index === 0 && session.lesson) study(skill);
    solve(skill, problem, slot, index);
  }

  const ended = endSession(learner, week, session, session.lastActionAt);
  player.onSession?.({ session: ended.session, steps, problems: planned.problems });
  const earnings = addEarnings(start.earnings, ended.earnings);
  return { learner: ended.learner, week: ended.week ?? week, earnings, now };
}
