// A simulated learner presses Start on school days, week after week.
import { addDays, localDay } from "../access/local-day";
import { startOfDay, weekdayOf } from "../assignments/calendar";
import { addExtraWork } from "../assignments/extra-work";
import { addEarnings, type Learner } from "../assignments/learner";
import { nextStep } from "../assignments/next-task";
import { PACE_WEEKS } from "../assignments/pace";
import { turnWeeks } from "../assignments/turn-weeks";
import type { Task } from "../assignments/views";
import type { Week } from "../assignments/week";
import { sumOf } from "../sum-of";
import { HOUR_MS } from "../time";
import { type Moment, type Player, playSession } from "./play-session";

const SCHOOL_DAYS = 5;
const WEEKS_PER_GRADE_OF_GROWTH = 36;
const EARLIEST_HOUR = 9;
const HOURS_TO_CHOOSE_FROM = 8;
/** Nobody keeps at it for more than this many times their weekly minutes. */
const PATIENCE = 2;
/** No session starts this near the end, so that none ends in the future. */
const LONGEST_SESSION_MS = HOUR_MS / 2;
const LONGEST_DAY_MS = 3 * HOUR_MS;

export interface Habits {
  /** The points that they work toward in each week, counted from 0. */
  aim: (weekIndex: number) => number;
  /** A task that they put off, which ends their day. */
  putsOff?: (task: Task) => boolean;
}

export interface Life extends Moment {
  /** Oldest first. */
  closed: Week[];
}

function catchUp(life: Life, now: Date): Life {
  if (now < life.week.endsAt) return { ...life, now };
  const recent = [...life.closed, life.week].slice(-PACE_WEEKS);
  const turn = turnWeeks(life.learner, recent, now, { pastAwards: [] });
  const earnings = addEarnings(life.earnings, turn.earnings);
  return { ...turn, earnings, closed: [...life.closed, ...turn.closed], now };
}

function workToward(start: Life, points: number, until: Date, player: Player & Habits): Life {
  const patience = PATIENCE * 60 * sumOf(start.learner.enrollments, (each) => each.weeklyMinutes);
  const growth = start.closed.length / WEEKS_PER_GRADE_OF_GROWTH;
  const model = { ...player.model, ownGrade: player.model.ownGrade + growth };
  let life = start;
  while (life.week.points < points && life.week.seconds < patience) {
    if (life.now.getTime() + LONGEST_SESSION_MS > until.getTime()) break;
    const step = nextStep(life.week, life.learner.course);
    if (step.kind === "task" && !player.putsOff?.(step.task)) {
      life = { ...life, ...playSession(life, step.task, { ...player, model }) };
      continue;
    }
    const week = step.kind === "offerExtra" ? addExtraWork(life.learner, life.week) : life.week;
    if (week === life.week) break;
    life = { ...life, week };
  }
  return life;
}

/** From the moment of placement. The work of the last week is spread over its days so far. */
export function liveWeeks(learner: Learner, from: Date, to: Date, player: Player & Habits): Life {
  const { timeZone } = learner.calendar;
  const lastDay = localDay(to, timeZone);
  let life: Life = { ...turnWeeks(learner, [], from, { pastAwards: [] }), now: from };
  for (let day = localDay(from, timeZone); day <= lastDay; day = addDays(day, 1)) {
    const weekday = weekdayOf(day);
    if (weekday >= SCHOOL_DAYS) continue;
    const midnight = startOfDay(day, timeZone).getTime();
    const usual = midnight + (EARLIEST_HOUR + HOURS_TO_CHOOSE_FROM * player.random()) * HOUR_MS;
    const begins = Math.min(usual, to.getTime() - LONGEST_DAY_MS);
    life = catchUp(life, new Date(Math.max(begins, midnight, life.now.getTime())));

    const isLastWeek = life.week.endsAt > to;
    const days = Math.min(SCHOOL_DAYS, isLastWeek ? weekdayOf(lastDay) + 1 : SCHOOL_DAYS);
    life = workToward(life, (player.aim(life.closed.length) * (weekday + 1)) / days, to, player);
  }
  return { ...catchUp(life, to), now: life.now };
}
