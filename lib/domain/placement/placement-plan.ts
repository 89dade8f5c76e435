import type { Subject } from "../course/subjects";
import type { GradeStart, SubjectPlan } from "../practice/study-plan";
import { gradeAbove, type GradeResult, latestByGrade, nearestGrade } from "./chain";
import { passes, type Recommendation, recommendation } from "./score-test";

export const MINI_SETUP_GRADES = [2, 3, 4];

const WORD_LEVELS: Record<Recommendation, number> = {
  // Met only at the top grade, which there is no skipping.
  "No Review": 2,
  "Quick Review": 2,
  "Deep Review": 1,
  "Complete Review": 0,
};

/** A subject's plan with the results behind it. With no grades, the subject was not tested. */
export interface PlacementPlan extends SubjectPlan {
  grades: (GradeStart & GradeResult)[];
}

interface PlanInput {
  subject: Subject;
  /** Oldest first. */
  results: GradeResult[];
  schoolGrade: number;
  offered: number[];
}

export function planFromResults(input: PlanInput): PlacementPlan {
  const { subject } = input;
  const results = latestByGrade(input.results);
  const startGrade = startingGrade({ ...input, results });
  const grades = results.map(({ grade, region }) => {
    const skip = grade < startGrade;
    const level = skip || subject === "la" ? 0 : WORD_LEVELS[recommendation(subject, region)];
    return { grade, region, skip, level };
  });
  return { subject, startGrade, grades };
}

function startingGrade({ subject, results, schoolGrade, offered }: PlanInput): number {
  const best = results.findLast(({ region }) => passes(subject, region));
  if (!best) return results[0]?.grade ?? nearestGrade(offered, schoolGrade) ?? schoolGrade;
  if (recommendation(subject, best.region) !== "No Review") return best.grade;
  return gradeAbove(offered, best.grade) ?? best.grade;
}
