import { readCookie } from "./cookies";
import { settings } from "./settings";

/** Milliseconds to add. A cookie, so that each browser test moves only its own clock. */
export const CLOCK_COOKIE = "wordgrove-clock";

/** The one clock. It is read once for each request or job, and passed on as `ctx.now`. */
export function currentTime(headers?: Headers): Date {
  const movable = headers !== undefined && settings().appEnv === "test";
  const offset = movable ? Number(readCookie(headers, CLOCK_COOKIE)) || 0 : 0;
  return new Date(Date.now() + offset);
}
