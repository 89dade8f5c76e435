import type { LocalDay } from "../access/local-day";
import { gradeName } from "../course/grades";
import { gradeScoreAt } from "../rewards/honors";

const MONTHS = "Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec".split(" ");

/** “Oct 5”. */
export function shortDay(day: LocalDay): string {
  return `${MONTHS[Number(day.slice(5, 7)) - 1]} ${Number(day.slice(8))}`;
}

/** “Oct 5, 2026”. */
export function longDay(day: LocalDay): string {
  return `${shortDay(day)}, ${day.slice(0, 4)}`;
}

/** “Dec 21 – Dec 31, 2026”. */
export function dayRange(first: LocalDay, last: LocalDay): string {
  if (first === last) return longDay(last);
  const sameYear = first.slice(0, 4) === last.slice(0, 4);
  return `${sameYear ? shortDay(first) : longDay(first)} – ${longDay(last)}`;
}

/** A subscription's days, of which either may be open. */
export function openDayRange(first: LocalDay | null, last: LocalDay | null): string {
  if (first && last) return dayRange(first, last);
  if (first) return `From ${longDay(first)}`;
  return last ? `To ${longDay(last)}` : "Open-ended";
}

export function minutesAndSeconds(seconds: number): string {
  const whole = Math.floor(seconds);
  const twoDigits = (part: number): string => String(part).padStart(2, "0");
  return `${twoDigits(Math.floor(whole / 60))}:${twoDigits(whole % 60)}`;
}

/** Rounds down, so that 100% is never shown for an unfinished week. */
export function wholePercent(points: number): string {
  return `${Math.floor(points)}%`;
}

/** What it takes to reach a position: “50.00 in Grade 5”, or “Complete Grade 4” for 5 exactly. */
export function targetText(position: number): string {
  const { grade, highestScore } = gradeScoreAt(position);
  return highestScore === 0 && grade > 0
    ? `Complete ${gradeName(grade - 1)}`
    : `${highestScore.toFixed(2)} in ${gradeName(grade)}`;
}

const meetingFormats = new Map<string, Intl.DateTimeFormat>();

/** “Mon, Oct 5, 4:30 PM PDT”. A formatter is slow to make, so each is kept. */
export function meetingTime(instant: Date, timeZone: string): string {
  const format =
    meetingFormats.get(timeZone) ??
    new Intl.DateTimeFormat("en-US", {
      ...{ weekday: "short", month: "short", day: "numeric" },
      ...{ hour: "numeric", minute: "2-digit", timeZoneName: "short", timeZone },
    });
  meetingFormats.set(timeZone, format);
  return format.format(instant);
}
