import { turnWeeks } from "@/lib/domain/assignments/turn-weeks";
import { SUBJECTS } from "@/lib/domain/course/subjects";
import { seededRandom } from "@/lib/domain/random";
import { simulatedLearner } from "@/lib/domain/simulation/learner-model";
import { newLearner } from "@/lib/domain/simulation/new-learner";
import { DAY_MS } from "@/lib/domain/time";
import { currentCourse } from "@/lib/server/course/current-course";

export const MONDAY = new Date("2026-10-12T08:00:00Z");
export const daysLater = (days: number, from = MONDAY) => new Date(from.getTime() + days * DAY_MS);

/** A learner in memory, placed in both subjects unless `minutes` names one. */
export function placedLearner({ grade = 4, level = 0, minutes = { la: 120, voc: 60 } } = {}) {
  const plans = SUBJECTS.filter((subject) => subject in minutes).map((subject) => ({
    subject,
    startGrade: grade,
    grades: [{ grade, level, skip: false }],
    weeklyMinutes: minutes[subject],
  }));
  const course = currentCourse();
  return newLearner({ course, maxGrade: 12, schoolGrade: grade, timeZone: "UTC", plans });
}

export function firstWeek(learner = placedLearner(), now = MONDAY) {
  return { ...turnWeeks(learner, [], now, { pastAwards: [] }), now };
}

export function turnTo(state, now: Date) {
  return { ...turnWeeks(state.learner, [state.week], now, { pastAwards: [] }), now };
}

/** Always the same dice: 0 is right every time, and nearly 1 is wrong every time. */
export function playerOf(how: "right" | "wrong" | number) {
  return {
    model: simulatedLearner(typeof how === "number" ? "struggling" : "average", 4),
    timeAllowance: "untimed" as const,
    random: typeof how === "number" ? seededRandom(how) : () => (how === "right" ? 0 : 0.999),
    newId: () => "test",
    hashOf: ({ id }) => id,
  };
}
