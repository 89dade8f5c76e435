import { describe, expect, it } from "vitest";
import { makeProblem } from "@/tests/support/problems";
import { describeResponse } from "./describe";
import { markProblem } from "./mark-problem";

const typed = (key, extra = {}) =>
  makeProblem({ type: "fill_in_the_blank", fill: `Say {=${key}}.`, ...extra });
const status = (problem, ...parts) => markProblem(problem, parts).status;

describe("typed text", () => {
  it.each([
    ["don't", "don’t", "right"],
    ["don’t", "don't", "right"],
    ["don't", "dont", "wrong"],
    ["river", "RIVER ", "right"],
    ["ice cream", " ice\u00a0 \tcream", "right"],
    ["café", "cafe\u0301", "right"],
    ["café", "cafe", "wrong"],
    ["1000", "1,000.0", "right"],
    ["0.5", ".50", "right"],
    ["16", "0x10", "wrong"],
    ["0", "-", "wrong"],
    ["cannot|can't", "CAN’T", "right"],
    ["river", " \u00a0", "incomplete"],
  ])("key %j, typed %j, is %s", (key, text, expected) => {
    expect(status(typed(key), [text])).toBe(expected);
  });

  it("minds case only where capitals are taught", () => {
    const problem = typed("Paris", { capitals: "true" });
    expect(status(problem, ["Paris"])).toBe("right");
    expect(status(problem, ["paris"])).toBe("wrong");
  });

  it("points at a lower-case L typed for an I, without giving the key", () => {
    expect(markProblem(typed("I'm"), [["l'm"]]).parts[0]).toEqual({
      right: false,
      wrongSpots: [0],
      reasons: ["Look at letter 1, where you typed a lowercase L."],
      slips: [{ blank: 0, typed: "l'm", index: 0 }],
    });
  });

  it("gives the author's reason for a foreseen mistake", () => {
    const problem = typed("ran", { wrong: { runned: "Run does not take -ed." } });
    expect(markProblem(problem, [["Runned"]]).parts[0].reasons).toEqual(["Run does not take -ed."]);
  });
});

describe("tiles", () => {
  it("treats identical letters as interchangeable", () => {
    const problem = makeProblem({ type: "vocabulary_unscrambling", word: "letter" });
    expect(status(problem, [0, 4, 3, 2, 1, 5])).toBe("right");
    expect(status(problem, [1, 0, 2, 3, 4, 5])).toBe("wrong");
    expect(status(problem, [0, 1, 2, 2, 4, 5])).toBe("overAnswered");
    expect(status(problem, [0, 1, 2, 3, 4, null])).toBe("incomplete");
  });

  it("treats identical gap tiles as interchangeable, and explains a spare one", () => {
    const problem = makeProblem({
      type: "text_drag_drop_small",
      fill: "Red{*,} white{*,} and blue",
      wrong: { ".": "The sentence is not over." },
    });
    expect(status(problem, [1, 0, null])).toBe("right");
    expect(markProblem(problem, [[0, null, 1]]).parts[0]).toMatchObject({
      wrongSpots: [2],
      reasons: ["The sentence is not over."],
    });
    expect(status(problem, [0, 0, 1])).toBe("overAnswered");
  });

  it("accepts every listed order", () => {
    const problem = makeProblem({
      type: "unscramble_drag_drop",
      tiles: "we / ran / today",
      also: "today / we / ran",
    });
    expect(
      [
        [0, 1, 2],
        [2, 0, 1],
        [1, 0, 2],
      ].map((order) => status(problem, order)),
    ).toEqual(["right", "right", "wrong"]);
  });
});

describe("choices", () => {
  const wrong = { d: "Not d.", e: "Not e." };

  it("takes exactly three in a multi-selection, and reveals nothing otherwise", () => {
    const problem = makeProblem({ type: "multi_selection", right: ["a", "b", "c"], wrong });
    const message = "Invalid Answer (please choose 3 answers).";
    expect(markProblem(problem, [[0, 1]])).toEqual({ status: "incomplete", message });
    expect(markProblem(problem, [[0, 1, 2, 3]])).toEqual({ status: "overAnswered", message });
    expect(status(problem, [2, 0, 1])).toBe("right");
  });

  it("needs all the right checkboxes and no wrong one", () => {
    const problem = makeProblem({ type: "selection", right: ["a", "b"], wrong });
    expect([[0], [0, 1], [0, 1, 2], []].map((ticks) => status(problem, ticks))).toEqual([
      "wrong",
      "right",
      "wrong",
      "incomplete",
    ]);
  });

  it("makes every word a choice when only the key is marked", () => {
    const problem = makeProblem({ type: "clickable_text", pick: "The dog’s {*barking} stopped." });
    expect(problem.parts[0].options.map((option) => option.text)).toEqual([
      "The",
      "dog’s",
      "barking",
      "stopped",
    ]);
    expect([[2], [3], [2, 3]].map((picked) => status(problem, picked))).toEqual([
      "right",
      "wrong",
      "overAnswered",
    ]);
  });

  it("is right only when every part is, and marks no part until all are complete", () => {
    const part = { type: "selection", ask: "Which?", right: "a", wrong };
    const problem = makeProblem({ parts: [part, part] });
    expect(status(problem, [0], [0])).toBe("right");
    expect(markProblem(problem, [[0], [1]]).parts.map((each) => each.right)).toEqual([true, false]);
    expect(markProblem(problem, [[1], []])).toEqual({
      status: "incomplete",
      message: "Your answer is incomplete.",
    });
    expect(describeResponse(problem, [[0], [1]])).toBe("A: a | B: d");
  });
});
