import { gradeName, gradeShortName } from "@/lib/domain/course/grades";
import { SUBJECT_NAMES, SUBJECTS } from "@/lib/domain/course/subjects";
import { DEFAULT_WEEKLY_MINUTES } from "@/lib/domain/practice/study-plan";
import { LEARNER_TYPES } from "@/lib/domain/simulation/learner-model";
import { type GradeStay, simulateYear, YEAR_WEEKS } from "@/lib/domain/simulation/simulate-year";
import { textTable } from "../text-table";
import type { SimulationOptions } from "./options";

const OUTCOMES: Record<GradeStay["outcome"], string> = {
  completed: "completed",
  movedOn: "moved on",
  working: "still in it",
  reviewing: "completed, then reviewed",
};

function describeStay({ grade, weeks, outcome }: GradeStay): string {
  return `${gradeShortName(grade)}: ${weeks} (${OUTCOMES[outcome]})`;
}

export function reportYear(options: SimulationOptions): string {
  const results = LEARNER_TYPES.map((type) =>
    simulateYear(type, { ...options, weeks: YEAR_WEEKS }),
  );
  const minutes = DEFAULT_WEEKLY_MINUTES.la + DEFAULT_WEEKLY_MINUTES.voc;
  const totals = textTable([
    [
      "Learner",
      "Minutes a week",
      "Weeks at 100%",
      "First tries right",
      "Grades completed",
      "Tokens",
    ],
    ...results.map((result) => [
      result.type,
      result.minutesPerWeek.toFixed(0),
      `${result.weeksCompleted}`,
      `${(100 * result.accuracy).toFixed(0)}%`,
      `${result.gradesCompleted}`,
      `${result.tokens}`,
    ]),
  ]);
  const stays = SUBJECTS.map((subject) => {
    const rows = results.map(({ type, stays }) => [
      type,
      stays[subject].map(describeStay).join(", "),
    ]);
    return `Weeks per grade in ${SUBJECT_NAMES[subject]}\n${textTable(rows)}`;
  });
  const title = `${YEAR_WEEKS} weeks from the start of ${gradeName(options.schoolGrade)}, at ${minutes} minutes a week`;
  return [title, totals, ...stays].join("\n\n");
}
