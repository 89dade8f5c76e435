import { z } from "zod";
import { addDays, type LocalDay } from "../access/local-day";
import { longDay } from "../home/words";

const EARLIEST_DAY = "2017-08-01";

export function chartDayLimits(today: LocalDay): { min: LocalDay; max: LocalDay } {
  return { min: EARLIEST_DAY, max: addDays(today, 1) };
}

/** Why a progress chart cannot span these days, or null. */
export function chartDaysFault(days: string[], today: LocalDay): string | null {
  const { min, max } = chartDayLimits(today);
  const fits = (day: string): boolean =>
    z.iso.date().safeParse(day).success && min <= day && day <= max;
  return days.every(fits) ? null : `Choose dates from ${longDay(min)} to ${longDay(max)}.`;
}
