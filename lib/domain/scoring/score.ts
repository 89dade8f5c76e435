import type { Subject } from "../course/subjects";
import { type FirstTry, TOP_LEVEL } from "../practice/levels";
import { sumOf } from "../sum-of";

export const RECENT_ANSWERS = 5;
const LATE_VALUE = 0.9;

interface Scored {
  subject: Subject;
  level: number;
  recentValues: number[];
}

export function answerValue({ right, hinted, late }: FirstTry): number {
  if (!right || hinted) return 0;
  return late ? LATE_VALUE : 1;
}

/** Weights 5, 4, 3, 2, 1 from the newest, so that old mistakes never put a goal out of reach. */
export function weightedMean(newestFirst: number[]): number {
  let total = 0;
  let weights = 0;
  for (const [age, value] of newestFirst.slice(0, RECENT_ANSWERS).entries()) {
    total += value * (RECENT_ANSWERS - age);
    weights += RECENT_ANSWERS - age;
  }
  return weights === 0 ? 0 : total / weights;
}

export function toHundredths(value: number): number {
  return Math.round(value * 100) / 100;
}

function mastery({ subject, level, recentValues }: Scored): number {
  return (level / TOP_LEVEL[subject]) * weightedMean(recentValues);
}

/** From 0 to 100, over every enabled skill of a grade. */
export function projectedScore(skills: Scored[]): number {
  if (skills.length === 0) return 0;
  return toHundredths((100 * sumOf(skills, mastery)) / skills.length);
}

/** The points of the grade's score that this skill has still to earn. */
export function improveFactor(skill: Scored, skillCount: number): number {
  return (100 * (1 - mastery(skill))) / skillCount;
}

// prettier-ignore
const LETTERS: [from: number, letter: string][] = [
  [97, "A+"], [93, "A"], [90, "A−"], [87, "B+"], [83, "B"], [80, "B−"],
  [77, "C+"], [73, "C"], [70, "C−"], [60, "D"],
];

export function letterOf(score: number): string {
  return LETTERS.find(([from]) => score >= from)?.[1] ?? "F";
}

/** Kindergarten to grade 12. */
const DEFAULT_GOALS = [95, 95, 98, 98, 98, 98, 97, 97, 97, 96, 95, 96, 96];

export function defaultGoal(grade: number): number {
  return DEFAULT_GOALS[grade] ?? 95;
}
