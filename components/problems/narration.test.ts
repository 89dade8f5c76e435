import { expect, test } from "vitest";
import { buildPrompt } from "@/lib/domain/problems/build-prompt";
import { makeProblem } from "@/tests/support/problems";
import { answerCue, SUBMIT_CUE } from "./cues";
import { openingNarration } from "./narration";

const promptOf = (fields) => buildPrompt(makeProblem(fields), { picture: String, speech: String });
const sorting = { type: "text_drag_and_sort", groups: { Short: ["cap", "hop"], Long: ["cape"] } };

test("with silent options, sorting boxes are still named and their cards are not", () => {
  const prompt = promptOf({ ...sorting, silent: ["options"] });
  expect(openingNarration(prompt, true)).toEqual(["Answer this.", "Short", "Long"]);
});

test("with silent options, neither side of a pair is read", () => {
  const pairs = { A: "a", B: "b", D: "d" };
  const prompt = promptOf({ type: "pairing", pairs, silent: ["options"] });
  expect(openingNarration(prompt, true)).toEqual(["Answer this."]);
});

test("the cue says how to work the first unanswered part, and then how to submit", () => {
  const choice = { type: "selection", right: "cat", wrong: { dog: "No.", hen: "No." } };
  const prompt = promptOf({ parts: [choice, sorting].map((part) => ({ ...part, ask: "Go." })) });
  expect(answerCue(prompt, [[], []])).toBe("Tap your answer.");
  expect(answerCue(prompt, [[0], [0, null, 1]])).toMatch(/^Tap a card/);
  expect(answerCue(prompt, [[0], [0, 1, 1]])).toBe(SUBMIT_CUE);
});
