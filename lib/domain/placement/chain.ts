// Which grade to test next. `offered` lists the grades that have a test, lowest first.
import type { Subject } from "../course/subjects";
import { passes, WORST_REGION } from "./score-test";

export const MOST_TESTS = 5;

export interface GradeResult {
  grade: number;
  region: number;
}

/** The lower one when two are equally near. Undefined when nothing is offered. */
export function nearestGrade(offered: number[], grade: number): number | undefined {
  return offered.toSorted((a, b) => Math.abs(a - grade) - Math.abs(b - grade))[0];
}

/** Each grade's latest result, lowest grade first. Takes the results oldest first. */
export function latestByGrade<T extends { grade: number }>(results: T[]): T[] {
  const latest = new Map(results.map((result) => [result.grade, result]));
  return [...latest.values()].sort((a, b) => a.grade - b.grade);
}

/** One missing grade is stepped over. A wider gap is a ceiling: a pass says nothing of what lies beyond. */
export function gradeAbove(offered: number[], grade: number): number | undefined {
  return offered.find((each) => each > grade && each <= grade + 2);
}

interface ChainStep extends GradeResult {
  subject: Subject;
  /** This test's number in its chain, from 1. */
  part: number;
  tested: number[];
  offered: number[];
}

/** Null when the subject's tests are over. */
export function nextGrade(step: ChainStep): number | null {
  const { subject, grade, region, part, tested, offered } = step;
  if (part >= MOST_TESTS) return null;
  const untested = (each: number | undefined): number | null =>
    each === undefined || tested.includes(each) ? null : each;
  if (passes(subject, region)) return untested(gradeAbove(offered, grade));

  const below = offered.filter((each) => each < grade);
  const oneDown = untested(below.at(-1));
  if (region < WORST_REGION || oneDown === null) return oneDown;
  return untested(below.at(-2)) ?? oneDown;
}
