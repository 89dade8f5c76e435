import { expect, test } from "vitest";
import type { RowView } from "../assignments/views";
import { goalsToShow } from "./goals";
import { groupRows } from "./group-rows";
import { streakOf } from "./streak";
import { minutesAndSeconds, targetText, wholePercent } from "./words";

const past = (streak: number, points = 100, firstTriesRight = 10) => ({
  ...{ monday: "2026-10-05", firstTries: 10 },
  ...{ streak, points, firstTriesRight },
});
const run = (...streaks: number[]) => streaks.map((streak) => past(streak));

test.each([
  ["no history", [], 0, false],
  ["a short week", [...run(2, 1), past(0, 99.99), past(3)], 2, false],
  ["a guessed week", [past(1), past(0, 120, 3)], 1, false],
  ["nine weeks", run(9, 8, 7, 6, 5, 4, 3, 2, 1), 9, false],
  ["the tenth week, which is paid", run(10, 9, 8, 7, 6, 5, 4, 3, 2, 1), 0, true],
  ["two weeks after a payment", run(2, 1, 10, 9, 8, 7, 6, 5, 4, 3), 2, true],
])("the streak after %s", (_, history, weeks, trophy) => {
  const streak = streakOf(history);
  expect([streak.weeks.length, streak.trophy]).toEqual([weeks, trophy]);
});

test("a goal shows until its grade is left, in Kindergarten too", () => {
  const goal = { id: "a", day: "2026-11-01", reward: "Zoo", laScore: 50, vocScore: 50 };
  const goals = [{ ...goal, laGrade: 0, vocGrade: 0 }];
  const at = (grade: number) => ({ grade, highestScore: 50 });
  expect(goalsToShow(goals, { la: at(0), voc: at(1) })).toEqual([
    { id: "a", day: "2026-11-01", reward: "Zoo", la: { grade: 0, score: 50, reached: true } },
  ]);
  expect(goalsToShow(goals, { la: at(1), voc: at(1) })).toEqual([]);
});

test("words are grouped by chapter and session, and Go leads to the first open one", () => {
  const row = (seq: number, changes: Partial<RowView> = {}) =>
    ({
      ...{ id: `${seq}`, subject: "voc", grade: 4, kind: "learning", status: "open", points: 2.5 },
      ...{ seq, title: `w${seq}`, chapter: 1, chapterName: "Weather", href: `/${seq}` },
      ...{ start: 0, target: 1, ...changes },
    }) as RowView;
  const lines = groupRows([
    row(1, { status: "done", href: null }),
    row(2),
    row(3, { kind: "proficiency" }),
    row(4, { subject: "la" }),
    row(5, { subject: "la" }),
  ]);
  expect(lines).toHaveLength(4);
  expect(lines[0]).toMatchObject({
    ...{ title: "Weather", words: ["w1", "w2"], points: 5, href: "/2" },
    ...{ count: 2, closedCount: 1, seq: 1, lastSeq: 2 },
  });
});

test("figures read as a child expects", () => {
  expect([0, 59.9, 3725].map(minutesAndSeconds)).toEqual(["00:00", "00:59", "62:05"]);
  expect(wholePercent(99.99)).toBe("99%");
  expect([0.75, 1, 5.5].map(targetText)).toEqual([
    "75.00 in Kindergarten",
    "Complete Kindergarten",
    "50.00 in Grade 5",
  ]);
});
