import { MINUTE_MS } from "../time";
import { isAdmin, type Role } from "./roles";

export const SIGN_IN_LIFETIME_MS = 12 * 60 * MINUTE_MS;
const IDLE_LIMIT_MS = 20 * MINUTE_MS;
/** The browser offers Continue or Logout when this much of the idle limit is left. */
export const IDLE_WARNING_MS = 10 * MINUTE_MS;

export const MIN_PASSWORD_LENGTH = 8;
export const MAX_PASSWORD_LENGTH = 200;

/** When a sign-in ends if nothing more happens; null for admins, who have no idle limit. */
export function idleDeadline(role: Role, lastActiveAt: Date): Date | null {
  return isAdmin(role) ? null : new Date(lastActiveAt.getTime() + IDLE_LIMIT_MS);
}
