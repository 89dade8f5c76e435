import { describe, expect, it } from "vitest";
import { makeProblem } from "@/tests/support/problems";
import type { WeekSummary } from "../assignments/week";
import { answerLine, mostCommon } from "./answers";
import { cellOf, cellText } from "./mastery";
import { concernsOf, groupBySkill, needsNow, NO_NEEDS, schoolDaysAway } from "./needs";
import { weekSheet } from "./sheets";
import { sortRows, totalsOf } from "./week-report";

const [LAST, THIS] = ["2026-10-05", "2026-10-12"];
const skill = (id: string) => ({
  id,
  name: id,
  grade: 4,
  subject: id.startsWith("word") ? "voc" : "la",
});

const week = (monday: string, fields: Partial<WeekSummary> = {}): WeekSummary => ({
  ...{ monday, firstDay: monday, kind: "assigned", points: 0, seconds: 0, subjects: {} },
  ...{ daySeconds: [0, 0, 0, 0, 0, 0, 0], firstTries: 0, firstTriesRight: 0 },
  ...{ stuckSkillIds: [], droppedSkillIds: [], ...fields },
});

const concerns = (now: Partial<WeekSummary>, last: Partial<WeekSummary> = {}, settled = false) =>
  concernsOf(
    needsNow({
      week: week(THIS, now),
      lastWeek: week(LAST, { points: 100, ...last }),
      today: "2026-10-14",
      findSkill: skill,
      isSettled: () => settled,
    }),
  );

describe("who needs help", () => {
  it("takes one skill, but three words", () => {
    expect(concerns({ stuckSkillIds: ["commas"] })).toEqual(["stuck"]);
    expect(concerns({ droppedSkillIds: ["word1", "word2"] })).toEqual([]);
    expect(concerns({ droppedSkillIds: ["word1", "word2", "word3"] })).toEqual(["dropping"]);
  });

  it("counts a skill that is both stuck and dropped once", () => {
    expect(concerns({ stuckSkillIds: ["commas"], droppedSkillIds: ["commas"] })).toEqual(["stuck"]);
  });

  it("keeps last week's trouble until the skill has been practiced again", () => {
    expect(concerns({}, { stuckSkillIds: ["commas"] })).toEqual(["stuck"]);
    expect(concerns({}, { stuckSkillIds: ["commas"] }, true)).toEqual([]);
  });

  it("judges guessing by last week until this one has ten answers", () => {
    const guessed = { firstTries: 30, firstTriesRight: 11 };
    expect(concerns({ firstTries: 9, firstTriesRight: 9 }, guessed)).toEqual(["guessing"]);
    expect(concerns({ firstTries: 10, firstTriesRight: 4 }, guessed)).toEqual([]);
    expect(concerns({ firstTries: 9, firstTriesRight: 0 })).toEqual([]);
  });

  it("calls five school days without practice an absence", () => {
    expect(concerns({}, { points: 20, daySeconds: [0, 60, 0, 0, 0, 0, 0] })).toEqual(["absent"]);
    expect(concerns({}, { points: 20, daySeconds: [0, 0, 60, 0, 0, 0, 0] })).toEqual([]);
    expect(concerns({ kind: "frozen" }, { points: 0 })).toEqual([]);
  });

  it.each([
    ["a holiday", { kind: "holiday" }, 2],
    ["a finished week", { points: 100, daySeconds: [60, 0, 0, 0, 0, 0, 0] }, 2],
    ["the days before they began", { firstDay: "2026-10-09" }, 3],
  ])("does not hold %s against a learner", (_, last, days) => {
    expect(schoolDaysAway([week(LAST, last), week(THIS)], "2026-10-14")).toBe(days);
  });

  it("groups by skill, largest first", () => {
    const learner = (id, needs) => ({ id, name: id, needs: { ...NO_NEEDS, ...needs } });
    const groups = groupBySkill([
      learner("ada", { stuck: [skill("adverbs"), skill("commas")] }),
      learner("ben", { dropped: [skill("commas")] }),
    ]);
    expect(
      groups.map(({ skill, members }) => [
        skill.id,
        ...members.map((each) => `${each.id} ${each.concern}`),
      ]),
    ).toEqual([
      ["commas", "ada stuck", "ben dropping"],
      ["adverbs", "ada stuck"],
    ]);
  });
});

it("gives each box of a sorting problem a line", () => {
  const groups = { Formal: ["Dear Sir, hello.", "We regret it."], Casual: ["Hi, Jo!", "Oops."] };
  const problem = makeProblem({ type: "text_drag_and_sort", groups });
  const { question, key } = answerLine({ seed: 1, response: [[0, 0, 1, 1]] }, problem);
  expect(question).toBe("Answer this.");
  expect(key).toBe("Formal → Dear Sir, hello. · We regret it.\nCasual → Hi, Jo! · Oops.");
});

it("explains a wrong answer in the problem's words, never by marks that a report lacks", () => {
  const groups = { Formal: ["Dear Sir."], Casual: ["Oops."] };
  const answer = { seed: 1, response: [[0, 0]] };
  const reasonWith = (extra) =>
    answerLine(answer, makeProblem({ type: "text_drag_and_sort", groups, ...extra })).reason;
  expect(reasonWith({})).toBeNull();
  expect(reasonWith({ wrong: { "Oops.": "Slang.", "Dear Sir.": "Polite." } })).toMatch(
    /^(Slang|Polite)\.$/,
  );
});

describe("the most common mistake", () => {
  const gave = (learnerId, given, problemHash = "p") => ({ learnerId, given, problemHash });

  it("counts learners, not answers", () => {
    const habit = [gave("ada", "its"), gave("ada", "its"), gave("ada", "its")];
    expect(mostCommon(habit)).toBeNull();
    expect(mostCommon([...habit, gave("ben", "its'"), gave("cy", "its'")])).toMatchObject({
      given: "its'",
      learners: 2,
    });
  });

  it("keeps the same words apart when the problems differ", () => {
    expect(mostCommon([gave("ada", "its", "p"), gave("ben", "its", "q")])).toBeNull();
  });
});

describe("the week's table", () => {
  const inGrade = (grade, score) => week(THIS, { subjects: { la: { grade, score } } });
  const rows = [
    { id: "unplaced", week: null, needs: NO_NEEDS },
    { id: "first", week: inGrade(1, 0), needs: NO_NEEDS },
    { id: "kindergarten", week: inGrade(0, 90), needs: NO_NEEDS },
  ];

  it("sorts by grade and then score, with the unplaced last either way", () => {
    const order = (descending) => sortRows(rows, { key: "la", descending }).map(({ id }) => id);
    expect(order(false)).toEqual(["kindergarten", "first", "unplaced"]);
    expect(order(true)).toEqual(["first", "kindergarten", "unplaced"]);
  });

  it("exports Kindergarten as K", () => {
    const [headings, , , last] = weekSheet({ monday: THIS, rows });
    expect(last[headings.indexOf("Language Arts grade")]).toBe("K");
  });

  it("lets neither extra work nor a freeze move the class's completion", () => {
    const weeks = [week(THIS, { points: 300 }), week(THIS), week(THIS, { kind: "frozen" })];
    expect(totalsOf(weeks)).toMatchObject({
      completion: 50,
      finished: 1,
      assigned: 2,
      accuracy: null,
    });
  });
});

it("measures a standard by the levels of its enabled skills", () => {
  const state = (level) => ({ level, stuck: false, firstTries: 4, firstTriesRight: 3 });
  const states = new Map([
    ["a", state(4)],
    ["b", state(2)],
  ]);
  const text = (...disabled) =>
    cellText(
      cellOf(["a", "b", "c"].map(skill), { states, disabled: new Set(disabled) }),
      "standard",
    );
  expect([text(), text("c"), text("b", "c"), text("a", "b"), text("a", "b", "c")]).toEqual([
    "50%",
    "75%",
    "Proficient",
    "Not started",
    "Disabled",
  ]);
});
