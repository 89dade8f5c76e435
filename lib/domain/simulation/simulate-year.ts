import { addDays } from "../access/local-day";
import { resolveTimeAllowance } from "../access/time-allowance";
import { startOfDay } from "../assignments/calendar";
import { FULL_POINTS, type Week } from "../assignments/week";
import type { Course } from "../course/course";
import { type Subject, SUBJECTS } from "../course/subjects";
import { seededRandom } from "../random";
import { sumOf } from "../sum-of";
import { type LearnerType, simulatedLearner } from "./learner-model";
import { type Life, liveWeeks } from "./live-weeks";
import { newLearner } from "./new-learner";

export const YEAR_WEEKS = 36;
const FIRST_MONDAY = "2025-08-25";

export interface YearOptions {
  course: Course;
  maxGrade: number;
  schoolGrade: number;
  weeks: number;
  seed: number;
}

export interface GradeStay {
  grade: number;
  weeks: number;
  /** `movedOn` is without completing it. `reviewing` has no further grade to go to. */
  outcome: "completed" | "movedOn" | "working" | "reviewing";
}

export interface YearResult {
  type: LearnerType;
  minutesPerWeek: number;
  weeksCompleted: number;
  accuracy: number;
  tokens: number;
  gradesCompleted: number;
  stays: Record<Subject, GradeStay[]>;
  weeks: Week[];
}

function staysIn({ learner, closed, week: open }: Life, subject: Subject): GradeStay[] {
  const grades = new Set(closed.flatMap((week) => week.subjects[subject]?.grade ?? []));
  return [...grades].map((grade) => {
    const doneAt = learner.records.find(
      (record) => record.subject === subject && record.grade === grade,
    )?.completedAt;
    const weeks = closed.filter((week) => week.subjects[subject]?.grade === grade).length;
    if (open.subjects[subject]?.grade === grade) {
      return { grade, weeks, outcome: doneAt ? "reviewing" : "working" };
    }
    return { grade, weeks, outcome: doneAt ? "completed" : "movedOn" };
  });
}

/** A learner who starts at their school grade, does each week's assignment and nothing more. */
export function simulateYear(type: LearnerType, options: YearOptions): YearResult {
  const { schoolGrade, weeks, seed } = options;
  const plans = SUBJECTS.map((subject) => ({ subject, startGrade: schoolGrade, grades: [] }));
  const life = liveWeeks(
    newLearner({ ...options, timeZone: "UTC", plans }),
    startOfDay(FIRST_MONDAY, "UTC"),
    startOfDay(addDays(FIRST_MONDAY, 7 * weeks), "UTC"),
    {
      model: simulatedLearner(type, schoolGrade),
      timeAllowance: resolveTimeAllowance(null, schoolGrade),
      random: seededRandom(`${seed} ${type}`),
      newId: () => "simulated",
      hashOf: ({ id }) => id,
      aim: () => FULL_POINTS,
    },
  );
  const { closed } = life;
  const tries = sumOf(closed, (week) => week.firstTries);
  return {
    type,
    minutesPerWeek: sumOf(closed, (week) => week.seconds) / 60 / weeks,
    weeksCompleted: closed.filter((week) => week.points >= FULL_POINTS).length,
    accuracy: sumOf(closed, (week) => week.firstTriesRight) / Math.max(1, tries),
    tokens: sumOf(life.earnings.tokens, ({ amount }) => amount),
    gradesCompleted: life.learner.records.filter(({ completedAt }) => completedAt).length,
    stays: { la: staysIn(life, "la"), voc: staysIn(life, "voc") },
    weeks: closed,
  };
}
