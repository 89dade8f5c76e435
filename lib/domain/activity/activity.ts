import { addDays, type LocalDay } from "../access/local-day";
import { type Role, ROLE_CODES, ROLES } from "../access/roles";
import type { Subject } from "../course/subjects";
import type { SessionKind } from "../practice/session";

export interface DayRange {
  from: LocalDay;
  to: LocalDay;
}

export interface ListedUser {
  id: string;
  username: string;
  name: string;
}

export interface ActivityRow {
  id: string;
  kind: SessionKind;
  subject: Subject;
  grade: number;
  skillId: string | null;
  skillName: string | null;
  path: number | null;
  startedAt: Date;
  endedAt: Date;
  /** In the organisation's time zone, as "2026-10-14 09:30". */
  localStart: string;
  seconds: number;
  startScore: number;
  endScore: number | null;
  atCenter: boolean;
  points: number;
}

export interface DailyTotal {
  day: LocalDay;
  users: number;
  sessions: number;
  seconds: number;
}

export const DAYS_AHEAD_ALLOWED = 2;
const MOST_MONTHS = 6;
const LONGEST_BELIEVABLE_SECONDS = 10 * 3600;

export function believableSeconds(seconds: number): number {
  return seconds > LONGEST_BELIEVABLE_SECONDS ? 0 : Math.round(seconds);
}

/** What is wrong with a range, in words for the screen. */
export function rangeFault({ from, to }: DayRange, today: LocalDay): string | null {
  if (!from || !to) return "Please choose both dates.";
  if (from > to) return "The first date is after the last one.";
  if (to > addDays(today, DAYS_AHEAD_ALLOWED))
    return "Please choose dates no more than two days ahead.";
  const month = (day: LocalDay): number => Number(day.slice(0, 4)) * 12 + Number(day.slice(5, 7));
  const months = month(to) - month(from);
  const tooLong = months > MOST_MONTHS || (months === MOST_MONTHS && to.slice(8) > from.slice(8));
  return tooLong ? "Please select date range of 6 months or less" : null;
}

export interface UserFilter {
  roles: Role[];
  prefix: string;
}

const STUDENTS: Role[] = ["student", "superStudent"];

/** "all" is both kinds of student, one character starts a name, and anything else must be a role. */
export function readUserFilter(filter: string): UserFilter | null {
  if (filter === "all") return { roles: STUDENTS, prefix: "" };
  if ([...filter].length === 1) return { roles: STUDENTS, prefix: filter };
  const role = ROLES.find((each) => ROLE_CODES[each] === filter);
  return role ? { roles: [role], prefix: "" } : null;
}
