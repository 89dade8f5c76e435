// What practice does to the week: its time, its accuracy, its rows and its points.
import { localDay } from "../access/local-day";
import type { Change } from "../practice/apply-action";
import { isFirstTimeCorrect, type ScoredTry, type Session } from "../practice/session";
import { toHundredths } from "../scoring/score";
import { weekdayOf } from "./calendar";
import { creditSelfChosen, type Footing } from "./credit-self-chosen";
import { earn } from "./points";
import { isOpen, isPlanned, type Row, topicOf, type Week, withRow, withSubject } from "./week";

const RECENT_MARKS = 60;
const STUCK_AFTER_TIMES_ITS_MINUTES = 2;

export interface Work {
  change: Change;
  /** The skill of the problem that the learner was on. */
  skillId: string;
  footing: Footing;
  timeZone: string;
  now: Date;
}

export interface Credited {
  week: Week;
  /** With the points that it has earned so far. */
  session: Session;
}

function toggled(ids: string[], id: string, included: boolean): string[] {
  if (ids.includes(id) === included) return ids;
  return included ? [...ids, id] : ids.filter((each) => each !== id);
}

/** The latest row set for this work. A lesson serves a proficiency row whose skill fell to 0. */
function plannedRow(week: Week, session: Session, skillId: string | null): Row | undefined {
  const topic = topicOf({ ...session, skillId });
  const serves = (row: Row): boolean =>
    row.kind === session.kind || (session.kind === "learning" && row.current === 0);
  return week.rows.findLast((row) => isPlanned(row) && topicOf(row) === topic && serves(row));
}

function countTime(week: Week, { change, timeZone, now }: Work): Week {
  const today = weekdayOf(localDay(now, timeZone));
  const plus = (seconds: number): number => toHundredths(seconds + change.secondsWorked);
  const daySeconds = week.daySeconds.with(today, plus(week.daySeconds[today] ?? 0));
  return { ...week, seconds: plus(week.seconds), daySeconds };
}

function countTry(before: Week, { change, skillId }: Work, firstTry: ScoredTry): Week {
  const { subject } = change.session;
  const right = Number(isFirstTimeCorrect(firstTry));
  const recentMarks = `${before.subjects[subject]?.recentMarks}${right}`.slice(-RECENT_MARKS);
  const week = {
    ...withSubject(before, subject, { recentMarks }),
    firstTries: before.firstTries + 1,
    firstTriesRight: before.firstTriesRight + right,
  };
  const [from, to] = [firstTry.from.level, firstTry.to.level];
  if (from === to) return week;
  const [start, highest] = week.levels[skillId] ?? [from, from];
  return {
    ...week,
    levels: { ...week.levels, [skillId]: [start, Math.max(highest, to), to] },
    droppedSkillIds: toggled(week.droppedSkillIds, skillId, to < start),
    rows: week.rows.map((row) =>
      row.skillId === skillId && isPlanned(row) ? { ...row, current: to } : row,
    ),
  };
}

/** A quick learner gets the standard minutes, or one slip would mark their short rows as stuck. */
function secondsUntilStuck(week: Week, row: Row): number {
  const minutes = row.minutes / Math.min(1, week.subjects[row.subject]?.pace ?? 1);
  return STUCK_AFTER_TIMES_ITS_MINUTES * minutes * 60;
}

function advanceRow(week: Week, before: Row, { change, now }: Work, level: number): Week {
  const passed = change.session.ending === "passed";
  const row = { ...before, current: level, deferred: passed ? undefined : before.deferred };
  if (row.kind === "learning" ? passed : level >= row.target) {
    return earn(week, { ...row, status: "done" }, row.points, now);
  }
  if (isOpen(row) && row.seconds >= secondsUntilStuck(week, row)) {
    return earn(week, { ...row, status: "stuck" }, row.points, now);
  }
  const share = row.kind === "learning" ? 0 : (level - row.start) / (row.target - row.start);
  return earn(week, row, row.points * share, now);
}

function creditTry(before: Week, work: Work, firstTry: ScoredTry, row: Row | undefined): Week {
  const { change, skillId, footing, now } = work;
  const { session } = change;
  const [from, to] = [firstTry.from.level, firstTry.to.level];
  const isNew = to > (before.levels[skillId]?.[1] ?? from);
  const week = countTry(before, work, firstTry);
  if (session.kind === "afficiency") return week;
  if (row && row.status !== "done") return advanceRow(week, row, work, to);
  if (to <= from && session.ending !== "passed") return week;
  return creditSelfChosen(week, { session, skillId, from, to, isNew }, footing, now);
}

/** A skill is stuck while a row of it is, or its last lesson ended without a pass. */
function markStuck(before: Week, { change: { session, progress }, skillId }: Work): Week {
  const row = plannedRow(before, session, skillId);
  const week =
    row && session.ending === "stuck" ? withRow(before, { ...row, deferred: true }) : before;
  if (!progress || session.kind === "afficiency") return week;
  const stuck =
    progress.stuck || week.rows.some((each) => each.skillId === skillId && each.status === "stuck");
  return { ...week, stuckSkillIds: toggled(week.stuckSkillIds, skillId, stuck) };
}

function withPoints(session: Session, before: Week, week: Week): Credited {
  const points = toHundredths(session.points + week.points - before.points);
  return { week, session: { ...session, points } };
}

function isCenterWork(row: Row | undefined, session: Session, { enrollment }: Footing): boolean {
  const above = session.kind === "afficiency" ? enrollment?.centerAbove : null;
  return row?.atCenter === true || session.startScore > (above ?? Infinity);
}

export function creditWork(before: Week, work: Work): Credited {
  const { session, firstTry, secondsWorked } = work.change;
  const found = plannedRow(before, session, session.kind === "afficiency" ? null : work.skillId);
  // Once a row is done, more work on its skill says nothing about how long the row took.
  const row =
    found && found.status !== "done"
      ? { ...found, seconds: toHundredths(found.seconds + secondsWorked) }
      : found;

  let week = countTime(row ? withRow(before, row) : before, work);
  if (firstTry) week = creditTry(week, work, firstTry, row);
  const atCenter = session.atCenter || isCenterWork(row, session, work.footing);
  return withPoints({ ...session, atCenter }, before, markStuck(week, work));
}

/** An afficiency set counts as a whole. `footing` is as it was before the set ended. */
export function creditAfficiencySet(
  before: Week,
  session: Session,
  { score, footing, now }: { score: number; footing: Footing; now: Date },
): Credited {
  const found = plannedRow(before, session, null);
  if (!found || !isOpen(found)) {
    const isNew = score > (footing.record?.highestScore ?? 0);
    const feat = { session, skillId: null, from: session.startScore, to: score, isNew };
    return withPoints(session, before, creditSelfChosen(before, feat, footing, now));
  }
  const setsDone = (found.setsDone ?? 0) + 1;
  const hitsTarget = found.target > found.start && score >= found.target;
  const share = hitsTarget ? 1 : Math.min(1, setsDone / (found.sets ?? 1));
  const row: Row = { ...found, current: score, setsDone, status: share === 1 ? "done" : "open" };
  return withPoints(session, before, earn(before, row, row.points * share, now));
}
