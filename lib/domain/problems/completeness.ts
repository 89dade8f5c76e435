import { MULTI_SELECTION_COUNT } from "./problem-types";
import type { PartPrompt, PartResponse, Prompt, ProblemResponse, Verdict } from "./prompt";
import { tidyTypedText } from "./typed-text";

export type Unmarkable = Extract<Verdict, { message: string }>;

const INCOMPLETE: Unmarkable = { status: "incomplete", message: "Your answer is incomplete." };
const INVALID: Unmarkable = {
  status: "overAnswered",
  message: "Your answer is invalid. Please follow the instructions in the question.",
};
const NOT_THREE = "Invalid Answer (please choose 3 answers).";

/** Why a response cannot be marked yet. It needs no key, so the browser asks it too. */
export function whyUnmarkable(prompt: Prompt, response: ProblemResponse): Unmarkable | null {
  if (response.length > prompt.parts.length) return INVALID;
  for (const [index, part] of prompt.parts.entries()) {
    const fault = partFault(part, response[index] ?? []);
    if (fault) return fault;
  }
  return null;
}

export function emptyResponse(prompt: Prompt): ProblemResponse {
  return prompt.parts.map((part) => {
    if (part.interaction === "blanks") return part.blanks.map(() => null);
    return "tiles" in part ? part.tiles.map(() => null) : [];
  });
}

function isIndex(value: unknown, length: number): boolean {
  return typeof value === "number" && Number.isInteger(value) && value >= 0 && value < length;
}

function countFault(count: number, wanted: number): Unmarkable | null {
  if (count === wanted) return null;
  return count < wanted ? INCOMPLETE : INVALID;
}

function distinctIndexes(values: PartResponse, length: number): boolean {
  return values.every((value) => isIndex(value, length)) && new Set(values).size === values.length;
}

function partFault(part: PartPrompt, response: PartResponse): Unmarkable | null {
  const given = response.filter((value) => value !== null);
  switch (part.interaction) {
    case "choose": {
      if (!distinctIndexes(response, part.options.length)) return INVALID;
      if (given.length === 0) return INCOMPLETE;
      if (part.take === "any") return null;
      if (part.take === "one") return countFault(given.length, 1);
      const fault = countFault(given.length, MULTI_SELECTION_COUNT);
      return fault && { status: fault.status, message: NOT_THREE };
    }
    case "pick":
      if (!distinctIndexes(response, part.options.length)) return INVALID;
      return countFault(given.length, part.count);
    case "order":
      if (response.length > part.tiles.length) return INVALID;
      if (!distinctIndexes(given, part.tiles.length)) return INVALID;
      return countFault(given.length, part.tiles.length);
    case "place":
      if (response.length > part.tiles.length) return INVALID;
      if (part.layout === "groups") {
        if (!given.every((value) => isIndex(value, part.targets.length))) return INVALID;
        return countFault(given.length, part.tiles.length);
      }
      if (!distinctIndexes(given, part.targets.length)) return INVALID;
      return countFault(given.length, part.targets.length);
    case "blanks":
      if (response.length > part.blanks.length) return INVALID;
      for (const [index, blank] of part.blanks.entries()) {
        const value = response[index] ?? "";
        if (typeof value === "string" && tidyTypedText(value) === "") return INCOMPLETE;
        const fits =
          blank.kind === "typed" ? typeof value === "string" : isIndex(value, blank.options.length);
        if (!fits) return INVALID;
      }
      return null;
  }
}
