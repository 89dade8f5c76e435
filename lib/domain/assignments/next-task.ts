import type { Course } from "../course/course";
import type { Subject } from "../course/subjects";
import type { CoursePlace } from "../practice/links";
import { ASSIGNED_PATH, EXTRA_WORK_PATH, type SessionKind } from "../practice/session";
import { sumOf } from "../sum-of";
import type { NextStep, Task } from "./views";
import { hasAssignment, isOpen, MAX_POINTS, type Row, rowsOf, type Week } from "./week";

const KIND_ORDER: SessionKind[] = ["proficiency", "learning", "afficiency"];

/** The session that moves a row on. A skill that has dropped to level 0 needs its lesson again. */
export function taskFor(row: Row, course: Course): Task {
  const { subject, grade } = row;
  const kind = row.kind === "proficiency" && row.current === 0 ? "learning" : row.kind;
  const skillId = kind === "learning" ? row.skillId : null;
  const skillName = course.skills.get(skillId ?? "")?.name ?? null;
  const path = row.list === "assigned" ? ASSIGNED_PATH : EXTRA_WORK_PATH;
  return { kind, subject, grade, skillId, skillName, path };
}

function nextRow(rows: Row[], course: Course): Row | undefined {
  const shareDone = (subject: Subject): number => {
    const own = rows.filter((row) => row.subject === subject);
    return sumOf(own, (row) => row.earned) / sumOf(own, (row) => row.points) || 0;
  };
  const done = { la: shareDone("la"), voc: shareDone("voc") };
  const order = (row: Row): number => KIND_ORDER.indexOf(taskFor(row, course).kind);
  // Lessons that did not pass wait for the rest, and then take turns.
  const wait = (row: Row): number => (row.deferred ? 1 + row.seconds : 0);
  return rows
    .filter(isOpen)
    .sort(
      (a, b) =>
        Number(a.atCenter ?? false) - Number(b.atCenter ?? false) ||
        wait(a) - wait(b) ||
        done[a.subject] - done[b.subject] ||
        a.subject.localeCompare(b.subject) ||
        order(a) - order(b),
    )[0];
}

export function nextStep(week: Week, course: Course): NextStep {
  const row = nextRow(rowsOf(week, "assigned"), course) ?? nextRow(rowsOf(week, "extra"), course);
  if (row) return { kind: "task", task: taskFor(row, course) };
  if (!hasAssignment(week)) return { kind: "none" };
  return { kind: week.points < MAX_POINTS ? "offerExtra" : "finished" };
}

/** The skills that a proficiency set on a path should ask. */
export function wantedSkillIds(week: Week, { subject, grade }: CoursePlace): string[] {
  return week.rows
    .filter((row) => isOpen(row) && row.kind === "proficiency")
    .flatMap((row) => (row.subject === subject && row.grade === grade && row.skillId) || []);
}
