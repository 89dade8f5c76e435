import { addDays, type LocalDay, localDay, QUARTER_HOUR_MS } from "../access/local-day";
import type { Freeze, Subscription } from "../access/standing";
import type { WeekKind } from "./week";

const DAYS = [0, 1, 2, 3, 4, 5, 6];
const WIDEST_OFFSET_QUARTERS = 64;
const SCHOOL_DAYS = 5;
const DAYS_OFF_FOR_A_BREAK = 3;

/** The days on which a learner is not expected to work. */
export interface Calendar {
  timeZone: string;
  holidays: Freeze[];
  freezes: Freeze[];
  subscription: Subscription;
  archived: boolean;
}

/** 0 for Monday to 6 for Sunday. */
export function weekdayOf(day: LocalDay): number {
  return (new Date(day).getUTCDay() + 6) % 7;
}

export function mondayOf(instant: Date, timeZone: string): LocalDay {
  const day = localDay(instant, timeZone);
  return addDays(day, -weekdayOf(day));
}

export function sundayOf(monday: LocalDay): LocalDay {
  return addDays(monday, 6);
}

/** Searched for, since a change of clocks can skip midnight. */
export function startOfDay(day: LocalDay, timeZone: string): Date {
  const instant = (quarters: number): Date =>
    new Date(Date.parse(day) + quarters * QUARTER_HOUR_MS);
  let [before, within] = [-WIDEST_OFFSET_QUARTERS, WIDEST_OFFSET_QUARTERS];
  while (within - before > 1) {
    const middle = Math.floor((before + within) / 2);
    if (localDay(instant(middle), timeZone) < day) before = middle;
    else within = middle;
  }
  return instant(within);
}

function dayKind(calendar: Calendar, day: LocalDay): WeekKind {
  const { start, end } = calendar.subscription;
  const covers = ({ firstDay, lastDay }: Freeze): boolean => firstDay <= day && day <= lastDay;
  if (calendar.archived || !covers({ firstDay: start ?? day, lastDay: end ?? day })) {
    return "inactive";
  }
  if (calendar.freezes.some(covers)) return "frozen";
  return calendar.holidays.some(covers) ? "holiday" : "assigned";
}

export interface WeekShape {
  kind: WeekKind;
  /** How much of a whole week's minutes to assign. */
  share: number;
}

/** The share of a week that is left from this day on. */
export function shareLeft(day: LocalDay): number {
  return 1 - weekdayOf(day) / DAYS.length;
}

/** Three school days off make a break. Fewer, or a late start, only shorten the assignment. */
export function weekShape(calendar: Calendar, monday: LocalDay, firstDay: LocalDay): WeekShape {
  const kinds = DAYS.map((offset) => dayKind(calendar, addDays(monday, offset)));
  const ahead = kinds.slice(weekdayOf(firstDay));
  const off = kinds.slice(weekdayOf(firstDay), SCHOOL_DAYS).filter((kind) => kind !== "assigned");
  const working = ahead.filter((kind) => kind === "assigned").length;
  if (working > 0 && off.length < DAYS_OFF_FOR_A_BREAK) {
    return { kind: "assigned", share: working / DAYS.length };
  }
  return { kind: off[0] ?? ahead[0] ?? "inactive", share: 0 };
}
