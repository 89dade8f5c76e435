import { expect, it } from "vitest";
import {
  answerValue,
  defaultGoal,
  improveFactor,
  letterOf,
  projectedScore,
  weightedMean,
} from "./score";

const skills = (count, level, accuracy) =>
  Array(count).fill({ subject: "la", level, recentValues: [accuracy] });

it("scores 20 proficient, 20 halfway and 20 new skills at 46.67", () => {
  expect(projectedScore([...skills(20, 4, 0.95), ...skills(20, 2, 0.9), ...skills(20, 0, 0)])).toBe(
    46.67,
  );
});

it("weights the last five answers from the newest, by the weights present", () => {
  expect(weightedMean([])).toBe(0);
  expect(weightedMean([1, 0])).toBeCloseTo(5 / 9);
  expect(weightedMean([1, 1, 1, 1, 0])).toBeCloseTo(14 / 15);
  expect(weightedMean([1, 1, 1, 1, 1, 0])).toBe(1);
});

it("values a clean answer at 1, a late one at 0.9 and a hinted one at 0", () => {
  const clean = { right: true, hinted: false, late: false };
  expect([clean, { ...clean, late: true }, { ...clean, hinted: true }].map(answerValue)).toEqual([
    1, 0.9, 0,
  ]);
});

it("gives a skill's share of the points still to earn", () => {
  expect(improveFactor(skills(1, 2, 0.9)[0], 50)).toBeCloseTo(1.1);
});

it("turns scores into letters at the boundaries", () => {
  expect([97, 96.99, 90, 89.99, 70, 60, 59.99].map(letterOf)).toEqual([
    "A+",
    "A",
    "A−",
    "B+",
    "C−",
    "D",
    "F",
  ]);
});

it("has a goal for every grade, Kindergarten included", () => {
  expect([0, 1, 2, 5, 6, 8, 9, 10, 11, 12].map(defaultGoal)).toEqual([
    95, 95, 98, 98, 97, 97, 96, 95, 96, 96,
  ]);
});
