import { addDays, type LocalDay } from "./local-day";
import { isStaff, type Role } from "./roles";

const REMINDER_DAYS = 6;

/** Both days are included; null is open-ended. */
export interface Subscription {
  start: LocalDay | null;
  end: LocalDay | null;
}

export interface Freeze {
  firstDay: LocalDay;
  lastDay: LocalDay;
}

export type Lapse =
  | { kind: "notStarted"; start: LocalDay }
  | { kind: "expired"; end: LocalDay }
  | ({ kind: "frozen" } & Freeze);

/** Staff need no subscription, and a learner with no dates of their own shares the organisation's. */
export function subscriptionFor(role: Role, own: Subscription, shared: Subscription): Subscription {
  if (isStaff(role)) return { start: null, end: null };
  return own.start === null && own.end === null ? shared : own;
}

/** Why the account cannot be used today, or null when it can. */
export function findLapse(
  { start, end }: Subscription,
  freezes: readonly Freeze[],
  today: LocalDay,
): Lapse | null {
  if (start !== null && today < start) return { kind: "notStarted", start };
  if (end !== null && today > end) return { kind: "expired", end };
  const freeze = freezes.find(({ firstDay, lastDay }) => firstDay <= today && today <= lastDay);
  return freeze ? { kind: "frozen", firstDay: freeze.firstDay, lastDay: freeze.lastDay } : null;
}

export function describeLapse(lapse: Lapse): string {
  switch (lapse.kind) {
    case "notStarted":
      return `Your Wordgrove subscription will start on ${lapse.start}`;
    case "expired":
      return `Your Wordgrove subscription has expired on ${lapse.end}`;
    case "frozen":
      return `Your account is frozen from ${lapse.firstDay} to ${lapse.lastDay}`;
  }
}

export interface Billing {
  subscription: Subscription;
  payMethod: "automatic" | "manual" | null;
  cancelAtPeriodEnd: boolean;
}

/** The last day, when it is near and nothing will renew the subscription. */
export function expiryReminder(billing: Billing, today: LocalDay): LocalDay | null {
  const { end } = billing.subscription;
  const renews = billing.payMethod === "automatic" && !billing.cancelAtPeriodEnd;
  if (end === null || renews) return null;
  return today <= end && end <= addDays(today, REMINDER_DAYS) ? end : null;
}
