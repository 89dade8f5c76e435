import { expect, it } from "vitest";
import { mondayOf, startOfDay, weekShape } from "./calendar";

const free = {
  timeZone: "UTC",
  holidays: [],
  freezes: [],
  subscription: { start: null, end: null },
  archived: false,
};
const days = (first, last) => [{ firstDay: `2026-10-${first}`, lastDay: `2026-10-${last}` }];

it("finds the week in the organisation's time zone", () => {
  expect(mondayOf(new Date("2026-11-02T07:30Z"), "America/Los_Angeles")).toBe("2026-10-26");
  expect(mondayOf(new Date("2026-11-01T16:30Z"), "Asia/Shanghai")).toBe("2026-11-02");
});

it.each([
  ["2026-10-26", "America/Los_Angeles", "2026-10-26T07:00Z"],
  ["2026-11-02", "America/Los_Angeles", "2026-11-02T08:00Z"],
  ["2026-11-02", "Asia/Kathmandu", "2026-11-01T18:15Z"],
  ["2026-11-02", "Pacific/Kiritimati", "2026-11-01T10:00Z"],
  ["2026-09-06", "America/Santiago", "2026-09-06T04:00Z"],
])("starts %s in %s at %s", (day, zone, instant) => {
  expect(startOfDay(day, zone)).toEqual(new Date(instant));
});

it.each([
  ["a whole week", {}, 12, "assigned", 1],
  ["a start on Sunday", {}, 18, "assigned", 1 / 7],
  ["one day off", { holidays: days(12, 12) }, 12, "assigned", 6 / 7],
  ["three school days off", { holidays: days(14, 16) }, 12, "holiday", 0],
  ["a freeze", { freezes: days(10, 30) }, 12, "frozen", 0],
  [
    "an ended subscription",
    { subscription: { start: null, end: "2026-10-11" } },
    12,
    "inactive",
    0,
  ],
])("shapes %s", (_, calendar, firstDay, kind, share) => {
  const shape = weekShape({ ...free, ...calendar }, "2026-10-12", `2026-10-${firstDay}`);
  expect(shape).toEqual({ kind, share });
});
