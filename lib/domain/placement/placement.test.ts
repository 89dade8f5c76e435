import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { GRADES } from "../course/grades";
import type { Subject } from "../course/subjects";
import { enrollmentFor } from "../practice/study-plan";
import { type GradeResult, MOST_TESTS, nearestGrade, nextGrade } from "./chain";
import { readTestParams, testLink } from "./links";
import { planFromResults } from "./placement-plan";
import { recommendation, scoreTest, speedLabel } from "./score-test";
import type { TestProgress, Topic } from "./test";
import { explainPlan } from "./words";

function score(
  topic: Topic,
  right: number,
  answered: number,
  seconds: number,
  factor: number | null = 1,
) {
  const slots = Array.from({ length: 20 }, (_, index) => ({
    ...{ topic, problemId: `${index}`, problemHash: "", seed: 0 },
    answer: index < answered ? { response: null, right: index < right, seconds: 0 } : undefined,
  }));
  const progress: TestProgress = {
    sections: [{ kind: topic, limitSeconds: null, usedSeconds: seconds, slots }],
    ...{ sectionIndex: 0, turn: 0, shownAtSeconds: 0, setAside: [] },
  };
  return scoreTest(progress, topic === "voc" ? "voc" : "la", factor);
}

describe("scoring", () => {
  test("20 words in 200 seconds is 1.50, Good", () => {
    expect(score("voc", 15, 20, 200)).toMatchObject({ speed: 1.5, accuracy: 0.75, region: 3 });
    expect([1, 1.01, 3, 3.01].map(speedLabel)).toEqual(["Slow", "Good", "Good", "Fast"]);
  });

  test("each region starts exactly at its percentage", () => {
    const regions = [18, 17, 16, 14, 12, 10, 9].map((right) => score("voc", right, 20, 200).region);
    expect(regions).toEqual([1, 2, 2, 3, 4, 5, 6]);
  });

  test("slow is one region worse, unless untimed or given more time", () => {
    expect(score("language", 11, 17, 510 / 0.9)).toMatchObject({ speed: 0.9, region: 5 });
    expect(score("language", 11, 17, 510 / 0.9, null).region).toBe(4);
    expect(score("language", 11, 17, 510 / 0.9, 2)).toMatchObject({ speed: 1.8, region: 4 });
    expect(score("voc", 0, 20, 900).region).toBe(6);
  });

  test("a few right answers are not mastery, and under five tell nothing", () => {
    expect(score("voc", 6, 6, 30).accuracy).toBe(0.6);
    expect(score("language", 6, 6, 30).accuracy).toBe(0.5);
    expect(score("voc", 4, 4, 30).region).toBeNull();
    expect(score("voc", 0, 0, 0)).toMatchObject({ accuracy: 0, speed: 0, region: null });
  });

  test("recommendations", () => {
    const labels = (subject: Subject) =>
      [1, 2, 3, 4, 5, 6].map((region) => recommendation(subject, region).split(" ")[0]);
    expect(labels("la")).toEqual(["No", "No", "Complete", "Complete", "Complete", "Complete"]);
    expect(labels("voc")).toEqual(["No", "Quick", "Quick", "Deep", "Deep", "Complete"]);
  });
});

function runChain(subject: Subject, schoolGrade: number, regions: number[], offered = GRADES) {
  const results: GradeResult[] = [];
  let grade = nearestGrade(offered, schoolGrade) ?? null;
  while (grade !== null) {
    const region = regions[results.length] ?? regions.at(-1)!;
    const tested = results.map((result) => result.grade);
    results.push({ grade, region });
    grade = nextGrade({ subject, grade, region, part: results.length, tested, offered });
  }
  const plan = planFromResults({ subject, results, schoolGrade, offered });
  return { tested: results.map((result) => result.grade), start: plan.startGrade, plan };
}

describe("chains and plans", () => {
  test("Language Arts, grade 4: region 2, then region 5 in grade 5, starts at 5", () => {
    expect(score("language", 17, 20, 600 / 1.4)).toMatchObject({ speed: 1.4, region: 2 });
    expect(runChain("la", 4, [2, 5])).toMatchObject({ tested: [4, 5], start: 5 });
  });

  test("Vocabulary, grade 4: region 3, then 6, starts at 4 on level 2 with grade 5 on level 0", () => {
    expect(runChain("voc", 4, [3, 6]).plan).toMatchObject({
      startGrade: 4,
      grades: [
        { grade: 4, level: 2, skip: false },
        { grade: 5, level: 0, skip: false },
      ],
    });
  });

  test("region 6 drops two grades, but never below Kindergarten or onto a tested grade", () => {
    expect(runChain("la", 5, [6, 1, 6])).toMatchObject({ tested: [5, 3, 4], start: 4 });
    expect(runChain("la", 1, [6])).toMatchObject({ tested: [1, 0], start: 0 });
    expect(runChain("voc", 0, [4])).toMatchObject({ tested: [0], start: 0 });
  });

  test("a chain stops after five tests, and at the top grade", () => {
    expect(runChain("la", 2, [1])).toMatchObject({ tested: [2, 3, 4, 5, 6], start: 7 });
    expect(runChain("voc", 11, [1]).plan).toMatchObject({
      startGrade: 12,
      grades: [{ skip: true }, { skip: false, level: 2 }],
    });
  });

  test("a grade without content is stepped over", () => {
    const offered = [0, 1, 3, 4];
    expect(runChain("la", 2, [1, 4], offered)).toMatchObject({ tested: [1, 3], start: 3 });
    expect(runChain("la", 9, [1], offered)).toMatchObject({ tested: [4], start: 4 });
    expect(runChain("la", 4, [1], [4, 9])).toMatchObject({ tested: [4], start: 4 });
    expect(runChain("la", 0, [1], [])).toMatchObject({ tested: [], start: 0 });
  });

  test("a retest replaces that grade's result", () => {
    const results = [
      { grade: 4, region: 6 },
      { grade: 3, region: 4 },
      { grade: 4, region: 1 },
    ];
    const plan = planFromResults({ subject: "la", results, schoolGrade: 4, offered: GRADES });
    expect(plan).toMatchObject({ startGrade: 5, grades: [{ grade: 3 }, { grade: 4, region: 1 }] });
  });

  test("with no pass the plan starts at the lowest tested, and untested at the school grade", () => {
    const plan = (results: GradeResult[]) =>
      planFromResults({ subject: "voc", results, schoolGrade: 4, offered: GRADES });
    expect(
      plan([
        { grade: 4, region: 6 },
        { grade: 2, region: 5 },
      ]),
    ).toMatchObject({
      startGrade: 2,
      grades: [
        { grade: 2, level: 1 },
        { grade: 4, level: 0 },
      ],
    });
    expect(explainPlan(plan([]), "Ann", 4)[0]).toBe(
      "Vocabulary has not been tested, so Ann starts at Grade 4, the school grade.",
    );
  });

  test("the stop grade is one above the start, and neither passes the top of the course", () => {
    const range = (startGrade: number) => {
      const enrollment = enrollmentFor({ subject: "la", startGrade, grades: [] }, 5);
      return [enrollment.startGrade, enrollment.stopGrade];
    };
    expect([0, 5, 8].map(range)).toEqual([
      [0, 1],
      [5, 5],
      [5, 5],
    ]);
  });

  test("every chain ends, tests no grade twice, and starts at a grade on offer", () => {
    const regions = fc.array(fc.integer({ min: 1, max: 6 }), { minLength: 1 });
    const offers = fc.subarray(GRADES, { minLength: 1 });
    fc.assert(
      fc.property(fc.constantFrom("la", "voc"), fc.nat(12), regions, offers, (...chain) => {
        const { tested, start } = runChain(...chain);
        expect(tested.length).toBeLessThanOrEqual(MOST_TESTS);
        expect(new Set(tested).size).toBe(tested.length);
        expect(chain[3]).toContain(start);
      }),
    );
  });
});

test("a test's address names it, and anything else names none", () => {
  const params = new URL(testLink("abc123"), "http://site.test").searchParams.get("params");
  expect(readTestParams(params)).toBe("abc123");
  const others = [undefined, "", "%%", btoa("null"), btoa('{"test_session_uuid":7}')];
  expect(others.map(readTestParams)).toEqual(others.map(() => null));
});
