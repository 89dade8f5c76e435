import { resolveTimeAllowance, TIME_FACTORS } from "../access/time-allowance";
import type { Course } from "../course/course";
import type { Subject } from "../course/subjects";
import { type GradeResult, nextGrade } from "../placement/chain";
import { planTest, testableGrades } from "../placement/choose-problems";
import { planFromResults } from "../placement/placement-plan";
import { scoreTest } from "../placement/score-test";
import type { Problem } from "../problems/problem";
import { newSeed, type Random, seededRandom } from "../random";
import { type SimulatedLearner, simulatedLearner } from "./learner-model";
import { sitTest } from "./sit-test";

/** How far a learner's real grade may be from their school grade, either way. */
export const WIDEST_GAP = 4;

export interface PlacementTrial {
  schoolGrade: number;
  knownGrade: number;
  /** The grade nearest to the one at which they do as well as an average learner. */
  comfortableGrade: number;
  startGrade: number;
  tests: number;
  minutes: number;
}

interface Setting {
  course: Course;
  subject: Subject;
  offered: number[];
  random: Random;
}

/**
 * The known grade is the first that they have not mastered: they do at least as well as an average
 * learner on the grade before it, and less well on it. Their pace is anywhere from strong to struggling.
 */
function learnerOfGrade(knownGrade: number, random: Random): SimulatedLearner {
  const [quick, slow] = [simulatedLearner("strong", 0), simulatedLearner("struggling", 0)];
  return {
    ...simulatedLearner("average", knownGrade - 1 + random()),
    slowness: quick.slowness + random() * (slow.slowness - quick.slowness),
  };
}

function place(setting: Setting, schoolGrade: number, knownGrade: number): PlacementTrial {
  const { course, subject, offered, random } = setting;
  const learner = learnerOfGrade(knownGrade, random);
  const timeFactor = TIME_FACTORS[resolveTimeAllowance(null, schoolGrade)];
  const problems = new Map<string, Problem>();
  const pin = (problem: Problem): string => {
    problems.set(problem.id, problem);
    return problem.id;
  };
  const results: GradeResult[] = [];
  let seconds = 0;

  for (let grade: number | null = schoolGrade; grade !== null;) {
    const source = { course, grade, schoolGrade, form: newSeed(random), random, pin };
    const progress = planTest(source, { subject, shape: { type: "diagnostic" }, timeFactor });
    const run = sitTest(
      { status: "ready", heardAt: new Date(0), progress },
      { learner, grade, random, problems },
    );
    const score = scoreTest(run.progress, subject, timeFactor);
    seconds += score.seconds;
    if (score.region === null) break;
    const tested = results.map((result) => result.grade);
    const part = results.push({ grade, region: score.region });
    grade = nextGrade({ subject, grade, region: score.region, part, tested, offered });
  }
  const { startGrade } = planFromResults({ subject, results, schoolGrade, offered });
  const comfortableGrade = Math.max(0, Math.round(learner.ownGrade));
  return {
    schoolGrade,
    knownGrade,
    comfortableGrade,
    startGrade,
    tests: results.length,
    minutes: seconds / 60,
  };
}

interface PlacementStudy {
  course: Course;
  maxGrade: number;
  subject: Subject;
  seed: number;
  /** How many learners for each pair of school grade and known grade. */
  learnersPerPair: number;
}

/** Places learners of every school grade on offer, and of every known grade near it. */
export function simulatePlacement(study: PlacementStudy): PlacementTrial[] {
  const { course, subject, learnersPerPair } = study;
  const offered = testableGrades(course, subject, study.maxGrade);
  const setting = { course, subject, offered, random: seededRandom(`${subject} ${study.seed}`) };
  return offered.flatMap((schoolGrade) =>
    offered
      .filter((knownGrade) => Math.abs(knownGrade - schoolGrade) <= WIDEST_GAP)
      .flatMap((knownGrade) =>
        Array.from({ length: learnersPerPair }, () => place(setting, schoolGrade, knownGrade)),
      ),
  );
}

/** The share of learners who start no more than `grades` from the given one. */
export function shareWithin(
  trials: PlacementTrial[],
  grades: number,
  of: "knownGrade" | "comfortableGrade" = "knownGrade",
): number {
  const near = trials.filter((trial) => Math.abs(trial.startGrade - trial[of]) <= grades);
  return near.length / trials.length;
}
