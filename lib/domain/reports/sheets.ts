// Each report as the rows of a spreadsheet.
import { gradeShortName } from "../course/grades";
import { SUBJECT_NAMES, SUBJECTS } from "../course/subjects";
import { percent, speedText } from "../placement/words";
import type { AnswerRow } from "./answers";
import { cellText, type MasteryGrid } from "./mastery";
import { concernsOf } from "./needs";
import type { PlacementLine } from "./placement-report";
import type { ReportLearner, WeekReport } from "./week-report";
import {
  accuracyOf,
  CONCERN_NAMES,
  concernDetail,
  minutesOf,
  PLACEMENT_NAMES,
  WEEK_KIND_NAMES,
} from "./words";

type Value = string | number | null | undefined;
export type Sheet = Value[][];

const WHO = ["Last name", "First name", "Username"];
const who = ({ lastName, firstName, username }: ReportLearner): Value[] => [
  lastName,
  firstName,
  username,
];
const gradeCell = (grade?: number | null): Value =>
  typeof grade === "number" ? gradeShortName(grade) : null;
const perSubject = (...headings: string[]): string[] =>
  SUBJECTS.flatMap((subject) => headings.map((heading) => `${SUBJECT_NAMES[subject]} ${heading}`));

export function weekSheet({ monday, rows }: WeekReport): Sheet {
  const figures = ["Week of", "Assignment", "Completion %", "Minutes", "First tries", "Right %"];
  return [
    [...WHO, ...figures, ...perSubject("grade", "score"), "Last active", "Needs help"],
    ...rows.map(({ week, needs, ...learner }) => [
      ...who(learner),
      monday,
      !week ? "Not placed" : week.kind === "assigned" ? "Assigned" : WEEK_KIND_NAMES[week.kind],
      week?.kind === "assigned" ? week.points : null,
      week && minutesOf(week.seconds),
      week?.firstTries,
      week && accuracyOf(week),
      ...SUBJECTS.flatMap((each) => [
        gradeCell(week?.subjects[each]?.grade),
        week?.subjects[each]?.score,
      ]),
      learner.lastActive,
      concernsOf(needs)
        .map((concern) => CONCERN_NAMES[concern])
        .join(", "),
    ]),
  ];
}

export function gridSheet({ columns, rows, unit }: MasteryGrid): Sheet {
  return [
    [...WHO, "Working grade", ...columns.map(({ name }) => name)],
    ...rows.map((row) => [
      ...who(row),
      gradeCell(row.workingGrade),
      ...row.cells.map((cell) => cellText(cell, unit)),
    ]),
  ];
}

export function helpSheet({ rows }: WeekReport): Sheet {
  return [
    [...WHO, "Concern", "Subject", "Grade", "Skill or word", "Detail"],
    ...rows.flatMap((row) => {
      const bySkill = [
        ["stuck", row.needs.stuck],
        ["dropping", row.needs.dropped],
      ] as const;
      const general = (["guessing", "absent"] as const).filter((concern) => row.needs[concern]);
      return [
        ...general.map((concern) => [
          CONCERN_NAMES[concern],
          null,
          null,
          null,
          concernDetail(concern, row),
        ]),
        ...bySkill.flatMap(([concern, skills]) =>
          skills.map(({ subject, grade, name }) => [
            CONCERN_NAMES[concern],
            SUBJECT_NAMES[subject],
            gradeCell(grade),
            name,
            null,
          ]),
        ),
      ].map((cells) => [...who(row), ...cells]);
    }),
  ];
}

export function placementSheet(lines: PlacementLine[]): Sheet {
  return [
    [...WHO, "School grade", "Status", ...perSubject("start grade", "results")],
    ...lines.map((line) => [
      ...who(line),
      gradeCell(line.schoolGrade),
      PLACEMENT_NAMES[line.status],
      ...SUBJECTS.flatMap((subject) => [
        gradeCell(line.startGrades[subject]),
        line.standings[subject].results
          .map(
            (test) =>
              `Grade ${gradeCell(test.grade)}: ${percent(test.accuracy)}, speed ${speedText(test)}, region ${test.region}`,
          )
          .join("; "),
      ]),
    ]),
  ];
}

export function answerSheet(rows: AnswerRow[], timeZone: string): Sheet {
  // Swedish writes times as "2026-10-14 09:30:00", which every spreadsheet reads.
  const time = new Intl.DateTimeFormat("sv-SE", {
    timeZone,
    dateStyle: "short",
    timeStyle: "medium",
  });
  return [
    ["Time", "Skill or word", "Question", "First answer", "Result", "Right answer", "Seconds"],
    ...rows.map(({ createdAt, skill, question, given, right, key, seconds }) => [
      ...[time.format(createdAt), skill?.name, question, given],
      ...[right ? "Right" : "Wrong", key, Math.round(seconds)],
    ]),
  ];
}
