import { expect, test } from "vitest";
import { currentCourse } from "@/lib/server/course/current-course";
import { GRADES } from "@/lib/domain/course/grades";
import { SUBJECTS } from "@/lib/domain/course/subjects";
import { shareWithin, simulatePlacement } from "@/lib/domain/simulation/simulate-placement";

const course = currentCourse();
// Nobody can be placed across a gap in the course, so the study stops below the first one.
const firstGap = GRADES.find((grade) => !course.grades.has(grade)) ?? GRADES.length;
const study = { course, maxGrade: firstGap - 1, seed: 7, learnersPerPair: 4 };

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
