import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { lessonPasses } from "./lesson-rule";
import { levelAfter, reviewLevelName, TOP_LEVEL } from "./levels";

const CLEAN = { right: true, hinted: false, late: false };
const WRONG = { ...CLEAN, right: false };

describe("a proficiency answer", () => {
  it.each([
    ["la", 1, false, CLEAN, "Level 2"],
    ["la", 1, true, CLEAN, "Level 2"],
    ["la", 3, false, CLEAN, "PROFICIENT"],
    ["voc", 3, false, CLEAN, "Level 4"],
    ["voc", 4, false, CLEAN, "PROFICIENT"],
    ["la", 2, false, { ...CLEAN, hinted: true }, "Level 2"],
    ["la", 1, true, { ...CLEAN, hinted: true }, "Make-up Level 1"],
    ["la", 3, false, { ...CLEAN, late: true }, "Level 3"],
    ["la", 2, false, WRONG, "Level 1"],
    ["la", 1, false, WRONG, "Make-up Level 1"],
    ["la", 1, true, WRONG, "to be reviewed"],
    ["voc", 1, false, WRONG, "to be reviewed"],
  ])(
    "in %s at level %i (make-up %s) with %j leaves %s",
    (subject, level, makeUp, attempt, name) => {
      expect(reviewLevelName(subject, levelAfter(subject, { level, makeUp }, attempt))).toBe(name);
    },
  );

  it("moves at most one level, up only when clean and down only when wrong", () => {
    const attempts = fc.array(
      fc.record({ right: fc.boolean(), hinted: fc.boolean(), late: fc.boolean() }),
    );
    fc.assert(
      fc.property(
        fc.constantFrom("la", "voc"),
        fc.integer({ min: 1, max: 3 }),
        attempts,
        (subject, level, all) => {
          let from = { level, makeUp: false };
          for (const attempt of all) {
            const to = levelAfter(subject, from, attempt);
            expect(Math.abs(to.level - from.level)).toBeLessThanOrEqual(1);
            expect(to.level >= 0 && to.level <= TOP_LEVEL[subject]).toBe(true);
            if (to.level > from.level) expect(attempt).toEqual(CLEAN);
            if (to.level < from.level) expect(attempt.right).toBe(false);
            if (to.makeUp) expect([subject, to.level]).toEqual(["la", 1]);
            from = to;
          }
        },
      ),
      { seed: 20, numRuns: 500 },
    );
  });
});

describe("a lesson", () => {
  it.each([
    ["111", 3, true],
    ["11", 3, false],
    ["1011", 3, true],
    ["1110", 3, false],
    ["10101", 3, false],
    ["101", 2, true],
    ["1001", 2, false],
    ["0000000001", 3, true],
    ["000000001", 3, false],
    ["0101010100", 3, false],
  ])("with marks %s and a streak of %i passes: %s", (marks, streak, passes) => {
    expect(
      lessonPasses(
        [...marks].map((mark) => mark === "1"),
        streak,
      ),
    ).toBe(passes);
  });
});
