import { expect, it } from "vitest";
import { currentCourse } from "@/lib/server/course/current-course";
import { chanceOfRight, simulatedLearner } from "./learner-model";
import { simulateYear, YEAR_WEEKS } from "./simulate-year";

const course = currentCourse();
const yearOf = (type) =>
  simulateYear(type, { course, maxGrade: 12, schoolGrade: 4, weeks: YEAR_WEEKS, seed: 1 });

it("is right less often in each grade above the learner's own", () => {
  const [problem] = course.grades.get(4).skills.la[0].exercises;
  const [own, next, far] = [4, 5, 6].map((grade) =>
    chanceOfRight(simulatedLearner("average", 4), { problem, grade, allowedSeconds: 30 }),
  );
  expect(own).toBeGreaterThan(next);
  expect(next).toBeGreaterThan(far);
});

it("keeps the average learner's week within 20% of 180 minutes", () => {
  const { minutesPerWeek } = yearOf("average");
  expect(minutesPerWeek).toBeGreaterThan(144);
  expect(minutesPerWeek).toBeLessThan(216);
});

it("keeps the struggling learner advancing in both subjects, in every quarter", () => {
  const { weeks } = yearOf("struggling");
  for (const subject of ["la", "voc"]) {
    const positions = [0, 8, 17, 26, 35].map((index) => {
      const { grade, highestScore } = weeks[index].subjects[subject];
      return grade + highestScore / 100;
    });
    expect(positions).toEqual([...new Set(positions)].sort((a, b) => a - b));
    expect(positions.at(-1)).toBeGreaterThan(5);
  }
});

it("gives the guesser no grade and no token", () => {
  const { gradesCompleted, tokens, stays } = yearOf("guessing");
  expect({ gradesCompleted, tokens }).toEqual({ gradesCompleted: 0, tokens: 0 });
  expect([stays.la, stays.voc].flat().map(({ grade }) => grade)).toEqual([4, 4]);
}, 300_000);
