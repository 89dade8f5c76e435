// A made-up child. The numbers are assumptions that seem fair, not measurements of real children.
import type { Part, Problem } from "../problems/problem";
import { hashText, type Random } from "../random";

export const LEARNER_TYPES = ["strong", "average", "struggling", "guessing"] as const;
export type LearnerType = (typeof LEARNER_TYPES)[number];

export interface SimulatedLearner {
  type: LearnerType;
  /** The grade at which they really work. It may have a fraction. */
  ownGrade: number;
  /** How often they are right on a new skill of their own grade. Null for one who only guesses. */
  accuracy: number | null;
  /** Their time on a problem, as a share of the time that it allows. */
  slowness: number;
}

const TRAITS: Record<LearnerType, Pick<SimulatedLearner, "accuracy" | "slowness">> = {
  strong: { accuracy: 0.94, slowness: 0.55 },
  average: { accuracy: 0.84, slowness: 0.7 },
  struggling: { accuracy: 0.62, slowness: 0.9 },
  guessing: { accuracy: null, slowness: 0.15 },
};

// All three are in log-odds.
const LOSS_PER_GRADE = 0.9;
const SKILL_SPREAD = 0.6;
const GAIN_PER_DOUBLED_PRACTICE = 0.35;

const SLOWER_PER_GRADE = 0.1;
const BEST_CHANCE = 0.99;

export function simulatedLearner(type: LearnerType, ownGrade: number): SimulatedLearner {
  return { type, ownGrade, ...TRAITS[type] };
}

export interface Challenge {
  problem: Problem;
  grade: number;
  allowedSeconds: number;
  /** How many problems of the skill they have met before. */
  practice?: number;
}

function chanceOnPart(part: Part): number {
  switch (part.interaction) {
    case "choose":
    case "pick":
      return part.options.length ** -part.options.filter((option) => option.correct).length;
    case "blanks":
      return part.blanks.reduce(
        (chance, blank) => (blank.kind === "typed" ? 0 : chance / blank.options.length),
        1,
      );
    case "order":
    case "place":
      return 2 ** -part.tiles.length;
  }
}

function chanceOfGuessing(problem: Problem): number {
  return problem.parts.reduce((chance, part) => chance * chanceOnPart(part), 1);
}

/** Falls with each grade above the learner's own and rises with practice. Some skills are harder. */
export function chanceOfRight(learner: SimulatedLearner, challenge: Challenge): number {
  const { problem, grade, practice = 0 } = challenge;
  const guess = chanceOfGuessing(problem);
  if (learner.accuracy === null) return guess;
  const odds =
    Math.log(learner.accuracy / (1 - learner.accuracy)) -
    LOSS_PER_GRADE * (grade - learner.ownGrade) +
    SKILL_SPREAD * (hashText(problem.skillId) / 2 ** 31 - 1) +
    GAIN_PER_DOUBLED_PRACTICE * Math.log2(1 + practice / 2);
  return Math.min(BEST_CHANCE, Math.max(guess, 1 / (1 + Math.exp(-odds))));
}

export function attemptProblem(
  learner: SimulatedLearner,
  challenge: Challenge,
  random: Random,
): { right: boolean; seconds: number } {
  const stretch = Math.max(0.7, 1 + SLOWER_PER_GRADE * (challenge.grade - learner.ownGrade));
  return {
    right: random() < chanceOfRight(learner, challenge),
    seconds: challenge.allowedSeconds * learner.slowness * stretch * (0.6 + 0.8 * random()),
  };
}
