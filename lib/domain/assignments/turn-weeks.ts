// Closes the weeks that are over and opens the one that has begun.
import { addDays, type LocalDay, localDay } from "../access/local-day";
import { awardTokens, countsForAwards, decideAward, type PastAward } from "../rewards/awards";
import { positionOf } from "../rewards/honors";
import {
  assignmentTokens,
  isEarnedWeek,
  paidStreak,
  STREAK_TOKENS,
  type TokenEntry,
} from "../rewards/tokens";
import { mondayOf, startOfDay, weekShape } from "./calendar";
import { addEarnings, type Learner, noEarnings } from "./learner";
import { isNearlyDone, reviewSubjects, type WeekState } from "./move-up";
import { paceOf } from "./pace";
import { planWeek } from "./plan-week";
import { FULL_POINTS, hasAssignment, isOpen, type Week, type WeekKind, withSubject } from "./week";

function blankWeek(learner: Learner, monday: LocalDay, firstDay: LocalDay): Week {
  return {
    monday,
    firstDay,
    endsAt: startOfDay(addDays(monday, 7), learner.calendar.timeZone),
    kind: weekShape(learner.calendar, monday, firstDay).kind,
    points: 0,
    completedAt: null,
    seconds: 0,
    daySeconds: [0, 0, 0, 0, 0, 0, 0],
    firstTries: 0,
    firstTriesRight: 0,
    stuckSkillIds: [],
    droppedSkillIds: [],
    subjects: {},
    streak: 0,
    fullWeeks: 0,
    fullWeeksDone: 0,
    closedAt: null,
    rows: [],
    levels: {},
    pointsPerMinute: 0,
    basis: "",
  };
}

/** Takes the closed weeks, the last of which it follows. */
function weekAfter(learner: Learner, last: Week, recent: Week[]): Week {
  const monday = addDays(last.monday, 7);
  const { subjects, fullWeeks, fullWeeksDone } = last;
  const streak = paidStreak(last) ? 0 : last.streak;
  const week = {
    ...blankWeek(learner, monday, monday),
    subjects,
    streak,
    fullWeeks,
    fullWeeksDone,
  };
  return learner.enrollments.reduce((carried: Week, { subject }) => {
    const standing = subjects[subject];
    const origin = standing && fullWeeks === 0 ? { origin: positionOf(standing) } : {};
    return withSubject(carried, subject, { points: 0, pace: paceOf(recent, subject), ...origin });
  }, week);
}

/** A week that fell short is excused by a break announced late, or by having had nothing to do. */
function closingKind(learner: Learner, week: Week): WeekKind {
  if (week.kind !== "assigned" || week.points >= FULL_POINTS) return week.kind;
  const wasPlanned = week.basis !== "";
  if (wasPlanned && !hasAssignment(week)) return "inactive";
  return weekShape(learner.calendar, week.monday, week.firstDay).kind;
}

function tally(learner: Learner, open: Week, now: Date): Week {
  const week = { ...open, kind: closingKind(learner, open), closedAt: now };
  if (week.kind !== "assigned") return week;

  const earned = isEarnedWeek(week);
  const counted: Week = {
    ...week,
    streak: earned ? week.streak + 1 : 0,
    fullWeeks: week.fullWeeks + Number(countsForAwards(week)),
    fullWeeksDone: week.fullWeeksDone + Number(countsForAwards(week) && earned),
  };
  return learner.enrollments
    .filter((enrollment) => week.firstTries > 0 && isNearlyDone(learner, week, enrollment))
    .reduce((result, { subject }) => {
      const readyWeeks = (week.subjects[subject]?.readyWeeks ?? 0) + 1;
      return withSubject(result, subject, { readyWeeks });
    }, counted);
}

function closeWeek(state: WeekState, pastAwards: PastAward[], now: Date): WeekState {
  const week = tally(state.learner, state.week, now);
  const entry = { reference: week.monday, createdAt: week.endsAt };
  const award = countsForAwards(week) ? decideAward(week, pastAwards) : null;
  const tokens: TokenEntry[] = [
    { ...entry, reason: "assignment", amount: assignmentTokens(week) },
    { ...entry, reason: "streak", amount: paidStreak(week) ? STREAK_TOKENS : 0 },
    ...(award ? awardTokens(award, week.endsAt) : []),
  ];
  const finished = week.rows.filter((row) => row.byTeacher && !isOpen(row));
  const assignedSkillIds = state.learner.assignedSkillIds.filter(
    (id) => !finished.some((row) => row.skillId === id),
  );
  return {
    learner: { ...state.learner, assignedSkillIds },
    week,
    earnings: addEarnings(state.earnings, {
      tokens: tokens.filter(({ amount }) => amount > 0),
      awards: award ? [award] : [],
    }),
  };
}

export interface Turn extends WeekState {
  /** Oldest first. `week` is the open one. */
  closed: Week[];
}

export interface TurnOptions {
  pastAwards: PastAward[];
  /** The learner has just been placed, so the old plan and the old position no longer count. */
  placed?: boolean;
}

/** A new placement moves a learner without their having advanced. */
function shiftOrigins(before: Week, state: WeekState): Week {
  return state.learner.enrollments.reduce((week, { subject }) => {
    const [was, is] = [before.subjects[subject], week.subjects[subject]];
    if (!was || !is) return week;
    return withSubject(week, subject, { origin: was.origin + positionOf(is) - positionOf(was) });
  }, state.week);
}

/**
 * Brings a placed learner's weeks up to `now`. `recent` is their latest weeks, oldest first, and is
 * empty for a new learner. Weeks that passed unopened are recorded with no rows.
 */
export function turnWeeks(learner: Learner, recent: Week[], now: Date, options: TurnOptions): Turn {
  const { timeZone } = learner.calendar;
  const week =
    recent.at(-1) ?? blankWeek(learner, mondayOf(now, timeZone), localDay(now, timeZone));
  let state: WeekState = { learner, week, earnings: noEarnings() };
  const closed: Week[] = [];
  while (state.week.endsAt <= now) {
    state = closeWeek(state, options.pastAwards, now);
    closed.push(state.week);
    const next = weekAfter(state.learner, state.week, [...recent.slice(0, -1), ...closed]);
    state = { ...state, week: next };
  }

  const reviewed = reviewSubjects(state, now);
  const open = options.placed ? shiftOrigins(state.week, reviewed) : reviewed.week;
  // A break in between does not lose what was left over.
  const isReplan = closed.length === 0 && hasAssignment(open);
  const lastPlan = isReplan ? undefined : recent.findLast(hasAssignment);
  const unfinished = options.placed ? [] : lastPlan?.rows.filter(isOpen);
  return { ...reviewed, closed, week: planWeek(reviewed.learner, open, now, unfinished) };
}
