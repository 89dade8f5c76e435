import { expect, test } from "vitest";
import { currentCourse } from "@/lib/server/course/current-course";
import { TOP_GRADE } from "@/lib/domain/course/grades";
import { SUBJECTS } from "@/lib/domain/course/subjects";
import { shareWithin, simulatePlacement } from "@/lib/domain/simulation/simulate-placement";

const course = currentCourse();
const study = { course, maxGrade: TOP_GRADE, seed: 7, learnersPerPair: 4 };

test.each(SUBJECTS)(
  "nine in ten simulated learners start within a grade of their own: %s",
  (subject) => {
    const trials = simulatePlacement({ ...study, subject });
    expect(shareWithin(trials, 1)).toBeGreaterThanOrEqual(0.9);
    const farOff = trials.filter((trial) => Math.abs(trial.knownGrade - trial.schoolGrade) === 4);
    expect(shareWithin(farOff, 1)).toBeGreaterThanOrEqual(0.9);
  },
);

test("the same seed gives the same figures", () => {
  const run = () => simulatePlacement({ ...study, subject: "la", maxGrade: 1 });
  expect(run()).toEqual(run());
});
