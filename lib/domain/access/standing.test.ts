import { expect, test } from "vitest";
import { localDay } from "./local-day";
import { expiryReminder, findLapse, subscriptionFor } from "./standing";
import { resolveTimeAllowance } from "./time-allowance";

const OPEN = { start: null, end: null };
const YEAR = { start: "2026-09-01", end: "2027-06-30" };

test.each([
  ["2026-08-31", "notStarted"],
  ["2026-09-01", undefined],
  ["2026-12-19", undefined],
  ["2026-12-20", "frozen"],
  ["2027-01-03", "frozen"],
  ["2027-01-04", undefined],
  ["2027-06-30", undefined],
  ["2027-07-01", "expired"],
])("both ends of a period count: %s is %s", (today, kind) => {
  const freeze = { firstDay: "2026-12-20", lastDay: "2027-01-03" };
  expect(findLapse(YEAR, [freeze], today)?.kind).toBe(kind);
});

test("the day is the organisation's", () => {
  const instant = new Date("2026-11-02T07:30Z");
  expect(localDay(instant, "America/Los_Angeles")).toBe("2026-11-01");
  expect(localDay(instant, "Asia/Shanghai")).toBe("2026-11-02");
});

test("a learner's own dates replace the organisation's, and staff need none", () => {
  const own = { start: "2026-01-01", end: null };
  expect(subscriptionFor("student", OPEN, YEAR)).toEqual(YEAR);
  expect(subscriptionFor("student", own, YEAR)).toEqual(own);
  expect(subscriptionFor("tutor", own, YEAR)).toEqual(OPEN);
});

test.each([
  ["2027-06-23", "manual", false, null],
  ["2027-06-24", "manual", false, YEAR.end],
  ["2027-06-30", null, false, YEAR.end],
  ["2027-06-30", "automatic", false, null],
  ["2027-06-30", "automatic", true, YEAR.end],
] as const)("the reminder on %s, paying %s, cancelling %s", (today, payMethod, cancel, due) => {
  expect(expiryReminder({ subscription: YEAR, payMethod, cancelAtPeriodEnd: cancel }, today)).toBe(
    due,
  );
});

test("Kindergarten and grade 1 are untimed unless staff say otherwise", () => {
  const defaults = [0, 1, 2, null].map((grade) => resolveTimeAllowance(null, grade));
  expect(defaults).toEqual(["untimed", "untimed", "standard", "standard"]);
  expect(resolveTimeAllowance("double", 0)).toBe("double");
});
