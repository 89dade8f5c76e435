import { expect, test } from "vitest";
import { LONGEST_READ_ALOUD, splitForSpeech, spokenText } from "./spoken-text";

test.each([
  ["The **dog** ___ home.", "The dog blank home."],
  ["It was a(n) ___.", "It was a blank."],
  ["Which says [[sh]]?", "Which says [[sh]]?"],
  ["# Pets\n\n- cats\n- dogs", "Pets, cats, dogs"],
  ["| One | Many |\n| --- | --- |\n| cat | cats |", "One, Many, cat, cats"],
])("speaks %j as %j", (markdown, spoken) => {
  expect(spokenText(markdown)).toBe(spoken);
});

test("cuts a long passage between sentences, and loses nothing", () => {
  const passage = "The otter floats on its back and cracks a shell. ".repeat(30).trim();
  const runs = splitForSpeech(passage);
  expect(runs.join(" ")).toBe(passage);
  expect(runs.every((run) => run.length <= LONGEST_READ_ALOUD && run.endsWith("."))).toBe(true);
});
