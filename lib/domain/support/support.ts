import type { Freeze } from "../access/standing";

export const WEEKDAYS = [
  "Monday",
  "Tuesday",
  "Wednesday",
  "Thursday",
  "Friday",
  "Saturday",
  "Sunday",
];

export interface SupportInfo {
  programInfo: string;
  generalInfo: string;
  notice: string;
  supportEmail: string;
  meetingUrl: string;
  meetingId: string;
  passcode: string;
  hours: string[];
}

export const NO_SUPPORT_INFO: SupportInfo = {
  programInfo: "",
  generalInfo: "",
  notice: "",
  supportEmail: "",
  meetingUrl: "",
  meetingId: "",
  passcode: "",
  hours: [],
};

export interface ReviewOutline {
  id: string;
  title: string;
  subtitle: string;
  instructor: string;
  description: string;
  concepts: string[];
  extras: string;
  /** 0 is Monday. */
  weekday: number;
  /** "HH:MM" */
  time: string;
}

export interface Support {
  info: SupportInfo;
  outlines: ReviewOutline[];
  /** Those that are not over yet. */
  holidays: (Freeze & { name: string })[];
  timeZone: string;
}

/** A row for each starting time, with that time's sessions on each day of the week. */
export function reviewSchedule(
  outlines: ReviewOutline[],
): { time: string; days: ReviewOutline[][] }[] {
  return [...new Set(outlines.map(({ time }) => time))].sort().map((time) => ({
    time,
    days: WEEKDAYS.map((_, weekday) =>
      outlines.filter((each) => each.time === time && each.weekday === weekday),
    ),
  }));
}

/** "16:30" becomes "4:30 PM". */
export function clockTime(time: string): string {
  const hour = Number(time.slice(0, 2));
  return `${hour % 12 || 12}${time.slice(2)} ${hour < 12 ? "AM" : "PM"}`;
}
