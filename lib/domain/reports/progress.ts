// One learner's recent weeks, as their overview and their family's report tell them.
import type { LocalDay } from "../access/local-day";
import type { SubjectWeek, WeekSummary } from "../assignments/week";
import { countOf } from "../classes/names";
import { gradeName } from "../course/grades";
import type { Subject } from "../course/subjects";
import { isProficient } from "../practice/levels";
import type { LearnerSkills } from "./mastery";
import type { SkillRef } from "./needs";
import { type ReportLearner, totalsOf } from "./week-report";
import { accuracyOf } from "./words";

export const PROGRESS_WEEKS = 8;
const LISTED: Record<Subject, number> = { la: 3, voc: 8 };
const SHAKY_BELOW_PERCENT = 70;
const TRIES_TO_BE_SHAKY = 3;

export interface SubjectProgress {
  subject: Subject;
  grade: number;
  score: number;
  goal: number;
  skillCount: number;
  proficient: number;
  /** Most recently practiced first. */
  mastered: SkillRef[];
  /** Weakest first. */
  toPractice: SkillRef[];
}

export interface LearnerProgress {
  learner: ReportLearner;
  today: LocalDay;
  /** Oldest first. */
  weeks: WeekSummary[];
  subjects: SubjectProgress[];
}

export function subjectProgress(
  subject: Subject,
  { grade, score, goal }: Pick<SubjectWeek, "grade" | "score"> & { goal: number },
  gradeSkills: SkillRef[],
  { states, disabled }: LearnerSkills,
): SubjectProgress {
  const skills = gradeSkills.filter(({ id }) => !disabled.has(id));
  const met = skills.flatMap((skill) => {
    const state = states.get(skill.id);
    return state ? { skill, ...state, accuracy: accuracyOf(state) ?? 100 } : [];
  });
  const proficient = met.filter(({ level }) => isProficient(subject, level));
  const shaky = met
    .filter(({ level }) => !isProficient(subject, level))
    .filter(
      ({ stuck, accuracy, firstTries }) =>
        stuck || (firstTries >= TRIES_TO_BE_SHAKY && accuracy < SHAKY_BELOW_PERCENT),
    );
  const listed = (list: typeof met): SkillRef[] =>
    list.slice(0, LISTED[subject]).map(({ skill }) => skill);
  return {
    ...{ subject, grade, score, goal, skillCount: skills.length, proficient: proficient.length },
    mastered: listed(
      proficient.sort((a, b) => Number(b.lastPracticedAt) - Number(a.lastPracticedAt)),
    ),
    toPractice: listed(shaky.sort((a, b) => a.accuracy - b.accuracy)),
  };
}

/** The report's opening, in words that need no key. The week under way is not held against anyone. */
export function progressSummary({ learner, weeks }: LearnerProgress): string {
  const name = learner.firstName || learner.name;
  if (!learner.placed)
    return `${name} has not started yet. The first step is to find the right starting grade.`;
  const { minutes, accuracy } = totalsOf(weeks);
  if (accuracy === null) return `${name} has not answered any problems in these weeks.`;
  const { completion } = totalsOf(weeks.filter((week) => week.closedAt ?? week.completedAt));
  const effort = `Over the last ${countOf(weeks.length, "week")}, ${name} practiced for ${countOf(minutes, "minute")} and got ${accuracy}% of problems right on the first try.`;
  if (completion === null) return effort;
  return `${effort} On average, ${completion}% of each weekly assignment was done.`;
}

export function gradeComparison(grade: number, schoolGrade: number | null): string {
  const working = `Working on ${gradeName(grade)}`;
  if (schoolGrade === null || grade === schoolGrade) return working;
  return `${working}, ${grade > schoolGrade ? "ahead of the school grade" : "to build a firm base"}`;
}
