import { DAY_MS } from "../time";

/** A calendar day in some time zone, as "YYYY-MM-DD". Such strings compare as the days do. */
export type LocalDay = string;

/** Every zone's offset is a whole number of these, so a day never changes within one. */
export const QUARTER_HOUR_MS = 900_000;

// Making a formatter takes far longer than using one, and every request needs today's date.
const formatters = new Map<string, Intl.DateTimeFormat>();

const MOST_DAYS_KEPT = 1000;
const days = new Map<string, LocalDay>();

export function localDay(instant: Date, timeZone: string): LocalDay {
  const key = `${Math.floor(instant.getTime() / QUARTER_HOUR_MS)} ${timeZone}`;
  let day = days.get(key);
  if (!day) {
    if (days.size >= MOST_DAYS_KEPT) days.clear();
    days.set(key, (day = formatDay(instant, timeZone)));
  }
  return day;
}

function formatDay(instant: Date, timeZone: string): LocalDay {
  const formatter =
    formatters.get(timeZone) ??
    new Intl.DateTimeFormat("en-US", {
      timeZone,
      year: "numeric",
      month: "2-digit",
      day: "2-digit",
    });
  formatters.set(timeZone, formatter);
  const parts = Object.fromEntries(
    formatter.formatToParts(instant).map((part) => [part.type, part.value]),
  );
  return `${parts.year}-${parts.month}-${parts.day}`;
}

export function addDays(day: LocalDay, days: number): LocalDay {
  return new Date(Date.parse(day) + days * DAY_MS).toISOString().slice(0, 10);
}

export function isTimeZone(name: string): boolean {
  try {
    new Intl.DateTimeFormat("en-US", { timeZone: name });
    return true;
  } catch {
    return false;
  }
}
