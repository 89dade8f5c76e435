import { MINUTE_MS } from "@/lib/domain/time";
import { Refusal } from "@/lib/server/errors";

const CALLS_PER_MINUTE = 1200;

/**
 * Stops one runaway sign-in from crowding out a school. Each process counts for itself: the count
 * only protects that process, and keeping it in the database would add a write to every call.
 */
export function createRateLimit(limit = CALLS_PER_MINUTE): (signInId: string, now: Date) => void {
  const counts = new Map<string, number>();
  let countedMinute = 0;
  return (signInId, now) => {
    const minute = Math.floor(now.getTime() / MINUTE_MS);
    if (minute !== countedMinute) counts.clear();
    countedMinute = minute;
    const count = (counts.get(signInId) ?? 0) + 1;
    counts.set(signInId, count);
    if (count <= limit) return;
    const wait = Math.ceil(((minute + 1) * MINUTE_MS - now.getTime()) / 1000);
    throw new Refusal(429, "That is too many requests. Please wait a minute and try again.", wait);
  };
}
