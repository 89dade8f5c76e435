import { currentTime } from "./clock";
import type { SystemContext } from "./context";
import { database } from "./database/client";

/** The real database, clock and randomness. Pass the headers when serving a request. */
export function systemContext(headers?: Headers): SystemContext {
  return { db: database(), now: currentTime(headers), random: Math.random };
}
