import { addDays, type LocalDay } from "../access/local-day";
import type { WeekKind } from "../assignments/week";
import { countOf } from "../classes/names";
import { longDay, shortDay } from "../home/words";
import type { SessionKind } from "../practice/session";
import { MIN_ACCURACY } from "../rewards/tokens";
import {
  type Concern,
  type Needs,
  SCHOOL_DAYS_AWAY,
  type SkillRef,
  WORDS_FOR_CONCERN,
} from "./needs";

export const CONCERN_NAMES: Record<Concern, string> = {
  stuck: "Stuck",
  dropping: "Dropping",
  guessing: "Guessing",
  absent: "Absent",
};

export const CONCERN_MEANINGS: Record<Concern, string> = {
  stuck: `Could not get past a skill, or ${WORDS_FOR_CONCERN} words`,
  dropping: `Lost a level in a skill, or in ${WORDS_FOR_CONCERN} words`,
  guessing: `Under ${MIN_ACCURACY * 100}% right on the first try`,
  absent: `No practice in ${SCHOOL_DAYS_AWAY} school days`,
};

export const WEEK_KIND_NAMES: Record<Exclude<WeekKind, "assigned">, string> = {
  holiday: "Holiday",
  frozen: "Frozen",
  inactive: "No assignment",
};

export const SESSION_NAMES: Record<SessionKind, string> = {
  learning: "Lesson",
  proficiency: "Proficiency",
  afficiency: "Afficiency",
};

export const PLACEMENT_NAMES = { notStarted: "Not started", testing: "Testing", placed: "Placed" };

export function weekName(monday: LocalDay): string {
  return `${shortDay(monday)} – ${longDay(addDays(monday, 6))}`;
}

export function dayName(day: LocalDay, today: LocalDay): string {
  if (day === today) return "Today";
  if (day === addDays(today, -1)) return "Yesterday";
  return day.slice(0, 4) === today.slice(0, 4) ? shortDay(day) : longDay(day);
}

/** Any practice at all counts as a minute, so that 0 means none. */
export function minutesOf(seconds: number): number {
  return seconds > 0 ? Math.max(1, Math.round(seconds / 60)) : 0;
}

export interface Tries {
  firstTries: number;
  firstTriesRight: number;
}

/** A whole percentage, or null before the first answer. */
export function accuracyOf({ firstTries, firstTriesRight }: Tries): number | null {
  return firstTries === 0 ? null : Math.floor((100 * firstTriesRight) / firstTries);
}

export function percentOrDash(percent: number | null): string {
  return percent === null ? "–" : `${percent}%`;
}

export function skillName({ name, subject }: Pick<SkillRef, "name" | "subject">): string {
  return subject === "voc" ? `The word “${name}”` : name;
}

/** “2 skills, 1 word”. */
function countSkills(skills: SkillRef[]): string {
  const words = skills.filter(({ subject }) => subject === "voc").length;
  const counts = [[skills.length - words, "skill"] as const, [words, "word"] as const];
  return counts.flatMap(([count, noun]) => (count > 0 ? countOf(count, noun) : [])).join(", ");
}

export function concernDetail(
  concern: Concern,
  { needs, lastActive }: { needs: Needs; lastActive: LocalDay | null },
): string {
  if (concern === "absent") return lastActive ? `last seen ${shortDay(lastActive)}` : "never seen";
  if (concern !== "guessing") return countSkills(concern === "stuck" ? needs.stuck : needs.dropped);
  return `${needs.guessing?.firstTriesRight} of ${needs.guessing?.firstTries} right`;
}
