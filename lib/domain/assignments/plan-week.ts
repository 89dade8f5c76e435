import { hashText } from "../random";
import { defaultGoal, toHundredths } from "../scoring/score";
import { isAllProficient } from "../scoring/standing";
import { sumOf } from "../sum-of";
import { shareLeft, weekShape } from "./calendar";
import { addExtraWork } from "./extra-work";
import { fillMinutes } from "./fill-minutes";
import { canPractice, type Learner, standingOf } from "./learner";
import { earn, sharePoints } from "./points";
import {
  type Draft,
  FULL_POINTS,
  isOpen,
  isPlanned,
  newRow,
  type Row,
  rowsOf,
  topicOf,
  type Week,
  withRow,
} from "./week";

/** Stands for everything that staff can change and that a plan depends on. */
function basisOf(learner: Learner, week: Week): string {
  const facts = [
    JSON.stringify(weekShape(learner.calendar, week.monday, week.firstDay)),
    `course ${learner.maxGrade} ${learner.course.skills.size}`,
    ...learner.enrollments.map((each) => `${each.subject} ${each.weeklyMinutes}`),
    ...learner.records
      .filter(({ grade, goal, locked }) => locked || goal !== defaultGoal(grade))
      .map(({ subject, grade, goal, locked }) => `${subject} ${grade} ${goal} ${locked}`),
    ...[...learner.disabledSkillIds].map((id) => `off ${id}`),
    ...learner.assignedSkillIds.map((id) => `on ${id}`),
  ];
  return hashText(facts.sort().join()).toString(36);
}

export function needsPlanning(learner: Learner, week: Week): boolean {
  return (
    week.basis !== basisOf(learner, week) ||
    week.rows.some((row) => isOpen(row) && !canPractice(learner, row))
  );
}

function isUnstarted(row: Row): boolean {
  return row.list === "assigned" && isOpen(row) && row.seconds === 0 && row.earned === 0;
}

function canFinish(learner: Learner, row: Row): boolean {
  if (!canPractice(learner, row)) return false;
  if (row.skillId === null) return isAllProficient(standingOf(learner, row.subject, row.grade));
  return row.kind === "learning" || (learner.skills.get(row.skillId)?.level ?? 0) < row.target;
}

/** Brings the rows that stay into line with the learner: none may block the week. */
function reviewRows(learner: Learner, before: Week, now: Date): Week {
  return before.rows.filter(isOpen).reduce((week, row) => {
    if (!canFinish(learner, row)) return earn(week, { ...row, status: "excused" }, row.points, now);
    if (row.skillId === null) return week;
    const current = learner.skills.get(row.skillId)?.level ?? 0;
    const byTeacher = learner.assignedSkillIds.includes(row.skillId) || undefined;
    return withRow(week, { ...row, current, byTeacher });
  }, before);
}

/** Hands out what is left of the 100 points: to the new rows, or with none, to those that stay. */
function addRows(before: Week, drafts: Draft[], points: number, now: Date): Week {
  const takers = drafts.length > 0 ? drafts : rowsOf(before, "assigned");
  const shares = sharePoints(
    points,
    takers.map(({ minutes }) => minutes),
  );
  return takers.reduce((week: Week, taker: Draft | Row, index) => {
    const share = shares[index] ?? 0;
    if (!("id" in taker)) return withRow(week, newRow(week.rows, taker, "assigned", share));
    const row = { ...taker, points: toHundredths(taker.points + share) };
    return earn(week, row, isOpen(row) ? 0 : row.points, now);
  }, before);
}

/**
 * Plans a new week, or plans again around the rows that have been started. `unfinished` is what was
 * left of the last plan; it defaults to the rows that this call replaces.
 */
export function planWeek(learner: Learner, before: Week, now: Date, unfinished?: Row[]): Week {
  const shape = weekShape(learner.calendar, before.monday, before.firstDay);
  const basis = basisOf(learner, before);
  if (shape.kind !== "assigned" && before.points === 0) {
    return { ...before, basis, kind: shape.kind, rows: before.rows.filter((r) => !isPlanned(r)) };
  }

  const replaced = before.rows.filter(isUnstarted);
  const rows = before.rows.filter((row) => !isUnstarted(row));
  const minutes = sumOf(learner.enrollments, (each) => each.weeklyMinutes);
  const pointsPerMinute = minutes > 0 ? FULL_POINTS / minutes : 0;
  const week = reviewRows(
    learner,
    { ...before, basis, kind: "assigned", rows, pointsPerMinute },
    now,
  );
  const kept = rowsOf(week, "assigned");
  const assignedIds = learner.assignedSkillIds.filter(
    (id) => !week.rows.some((row) => row.skillId === id && row.byTeacher),
  );
  const points = toHundredths(FULL_POINTS - sumOf(kept, (row) => row.points));
  if (points === 0) return addExtraWork(learner, week, { assignedIds, onlyAssigned: true });

  const leftOver = unfinished ?? replaced;
  const marked = new Set([...leftOver, ...replaced].filter((row) => row.atCenter).map(topicOf));
  // A break that is announced after points were earned leaves the assignment as long as it was.
  const share = shape.share || shareLeft(before.firstDay);
  const drafts = learner.enrollments.flatMap((enrollment) => {
    const { subject, weeklyMinutes } = enrollment;
    const used = sumOf(kept, (row) => (row.subject === subject ? row.minutes : 0));
    return fillMinutes(learner, enrollment, {
      minutes: weeklyMinutes * share - used,
      pace: week.subjects[subject]?.pace ?? 1,
      unfinishedIds: leftOver.flatMap((row) => row.skillId ?? []),
      taken: new Set(week.rows.filter(isPlanned).map(topicOf)),
      assignedIds,
    });
  });
  const labelled = drafts.map((draft) =>
    marked.has(topicOf(draft)) ? { ...draft, atCenter: true } : draft,
  );
  return addRows(week, labelled, points, now);
}

/** Gives a skill a new row, though the one that a teacher asked for earlier this week has closed. */
export function assignAgain(learner: Learner, week: Week, skillId: string, now: Date): Week {
  const rows = week.rows.map((row) =>
    row.skillId === skillId && !isOpen(row) ? { ...row, byTeacher: undefined } : row,
  );
  return planWeek(learner, { ...week, rows }, now);
}
