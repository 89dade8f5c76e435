import { expect, test } from "vitest";
import { currentCourse } from "@/lib/server/course/current-course";
import { SUBJECTS } from "@/lib/domain/course/subjects";
import { shareWithin, simulatePlacement } from "@/lib/domain/simulation/simulate-placement";

const study = { course: currentCourse(), maxGrade: 12, seed: 7, learnersPerPair: 4 };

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
