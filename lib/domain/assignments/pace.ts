import type { Subject } from "../course/subjects";
import type { SessionKind } from "../practice/session";
import { toHundredths } from "../scoring/score";
import { sumOf } from "../sum-of";
import { isPlanned, type Row, type Week } from "./week";

/** For a lesson, one level of one skill, and an afficiency set. */
export const STANDARD_MINUTES: Record<Subject, Record<SessionKind, number>> = {
  la: { learning: 15, proficiency: 2, afficiency: 10 },
  voc: { learning: 1.5, proficiency: 0.5, afficiency: 4 },
};

export const PACE_WEEKS = 3;
const FASTEST_PACE = 0.4;
const SLOWEST_PACE = 2;

/** The standard minutes of what was really done. A stuck row has used its time without finishing. */
function standardMinutesDone(row: Row): number {
  const unit = STANDARD_MINUTES[row.subject][row.kind];
  if (row.kind === "afficiency") return unit * (row.setsDone ?? 0);
  if (row.kind === "learning") return row.status === "done" ? unit : 0;
  return unit * Math.max(0, Math.min(row.current, row.target) - row.start);
}

/** Takes the latest weeks, oldest first. With no work to go by, the pace stays as it was. */
export function paceOf(recent: Week[], subject: Subject): number {
  const rows = recent
    .slice(-PACE_WEEKS)
    .flatMap((week) => week.rows)
    .filter((row) => row.subject === subject && isPlanned(row));
  const actual = sumOf(rows, (row) => row.seconds / 60);
  const standard = sumOf(rows, standardMinutesDone);
  if (Math.max(actual, standard) < STANDARD_MINUTES[subject].learning) {
    return recent.at(-1)?.subjects[subject]?.pace ?? 1;
  }
  return toHundredths(Math.min(SLOWEST_PACE, Math.max(FASTEST_PACE, actual / standard)));
}
