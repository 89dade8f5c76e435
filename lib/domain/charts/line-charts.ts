import { addDays, type LocalDay } from "../access/local-day";
import { sundayOf } from "../assignments/calendar";
import type { WeekSummary } from "../assignments/week";
import { gradeName } from "../course/grades";
import { type Subject, SUBJECT_NAMES } from "../course/subjects";
import type { GoalView } from "../home/goals";
import { longDay, targetText, wholePercent } from "../home/words";
import {
  type GradeScore,
  type Honor,
  honorTargets,
  type HonorTargets,
  positionOf,
  type SchoolYear,
  schoolYearOf,
} from "../rewards/honors";
import type { LineChart, Point, Series } from "./chart";

interface History {
  subject: Subject;
  /** Oldest first. */
  weeks: Pick<WeekSummary, "monday" | "kind" | "points" | "subjects">[];
  today: LocalDay;
}

interface Reading extends Point, GradeScore {
  completion: string;
}

/** Where the learner stood as each week ended, and stands today. */
function readingsOf({ subject, weeks, today }: History): Reading[] {
  return weeks.flatMap((week) => {
    const standing = week.subjects[subject];
    if (!standing) return [];
    const sunday = sundayOf(week.monday);
    return {
      day: sunday < today ? sunday : today,
      position: positionOf(standing),
      grade: standing.grade,
      highestScore: standing.highestScore,
      completion: week.kind === "assigned" ? wholePercent(week.points) : "No assignment",
    };
  });
}

function standingText({ grade, highestScore }: GradeScore): string {
  return `${highestScore.toFixed(2)} in ${gradeName(grade)}`;
}

export function progressChart(history: History, firstDay: LocalDay, lastDay: LocalDay): LineChart {
  const readings = readingsOf(history).filter(({ day }) => day >= firstDay);
  const [first, last] = [readings[0], readings.at(-1)];
  return {
    kind: "line",
    subject: history.subject,
    title: `${SUBJECT_NAMES[history.subject]} Progress Chart`,
    summary:
      first && last
        ? `From ${standingText(first)} on ${longDay(first.day)} to ${standingText(last)} on ${longDay(last.day)}.`
        : "No work was recorded between these dates.",
    firstDay,
    lastDay: last && last.day > lastDay ? last.day : lastDay,
    series: [{ name: "Highest score", look: "learner", points: readings }],
    table: {
      columns: ["Date", "Grade", "Highest score", "Week completed"],
      rows: readings.map(({ day, grade, highestScore, completion }) => [
        longDay(day),
        gradeName(grade),
        highestScore.toFixed(2),
        completion,
      ]),
    },
  };
}

interface HonorsHistory extends History {
  schoolGrade: number;
  schoolYear: SchoolYear;
  maxGrade: number;
  goals: GoalView[];
}

export function honorsChart(history: HonorsHistory): LineChart {
  const { subject, schoolGrade, schoolYear, maxGrade, today } = history;
  const year = schoolYearOf(schoolYear, today);
  const targetsOn = (day: LocalDay): HonorTargets =>
    honorTargets(schoolGrade, schoolYear, day, maxGrade);
  const readings = readingsOf(history).filter(({ day }) => day >= year.firstDay);
  const goals = history.goals.flatMap(({ day, [subject]: goal }) =>
    goal && day >= year.firstDay && day < year.nextFirstDay
      ? { day, position: positionOf({ grade: goal.grade, highestScore: goal.score }) }
      : [],
  );
  const lastDay = [year.lastDay, today, ...goals.map(({ day }) => day)].sort().at(-1)!;

  // A target holds for a whole quarter, so each honor is a staircase.
  const stairs: Record<Honor, Point[]> = { honor: [], highHonor: [] };
  const quarters: HonorTargets[] = [];
  for (let day = year.firstDay; day <= lastDay; day = addDays(targetsOn(day).targetDate, 1)) {
    const targets = targetsOn(day);
    const until = targets.targetDate < lastDay ? targets.targetDate : lastDay;
    quarters.push(targets);
    for (const honor of ["honor", "highHonor"] as const) {
      stairs[honor].push(...[day, until].map((each) => ({ day: each, position: targets[honor] })));
    }
  }
  const gradeLevel = [
    { day: year.firstDay, position: schoolGrade },
    { day: year.lastDay, position: schoolGrade + 1 },
  ];
  const series: Series[] = [
    { name: "High Honor", look: "highHonor", points: stairs.highHonor },
    { name: "Honor", look: "honor", points: stairs.honor },
    { name: "Grade level", look: "gradeLevel", points: gradeLevel },
    { name: "Highest score", look: "learner", points: readings },
    { name: "Goal", look: "goal", points: goals },
  ];

  const entries = [
    ...readings.map((reading) => ({ day: reading.day, text: standingText(reading) })),
    ...goals.map(({ day, position }) => ({ day, text: `Goal: ${targetText(position)}` })),
    ...quarters.map(({ targetDate }) => ({ day: targetDate, text: "End of quarter" })),
  ].sort((a, b) => a.day.localeCompare(b.day));
  const [latest, due] = [readings.at(-1), targetsOn(today)];
  return {
    kind: "line",
    subject,
    title: `${SUBJECT_NAMES[subject]} Honors Chart`,
    summary:
      (latest ? `Now: ${standingText(latest)}. ` : "") +
      `By ${longDay(due.targetDate)}, Honors: ${targetText(due.honor)}. High Honors: ${targetText(due.highHonor)}.`,
    firstDay: year.firstDay,
    lastDay,
    series: series.filter(({ points }) => points.length > 0),
    table: {
      columns: ["Date", "Highest score", "Honor", "High Honor"],
      rows: entries.map(({ day, text }) => {
        const { honor, highHonor } = targetsOn(day);
        return [longDay(day), text, targetText(honor), targetText(highHonor)];
      }),
    },
  };
}
