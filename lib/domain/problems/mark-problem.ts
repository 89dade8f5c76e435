import { buildPrompt, type MediaLinks } from "./build-prompt";
import { whyUnmarkable } from "./completeness";
import {
  type BlanksPart,
  faceKey,
  type Option,
  type OrderPart,
  type Part,
  type PlacePart,
  type Problem,
} from "./problem";
import type { PartFeedback, PartResponse, ProblemResponse, Verdict } from "./prompt";
import { isAcceptedOrder } from "./shuffle-problem";
import { explainSlip, firstSlip, tidyTypedText, typedTextMatches } from "./typed-text";

const NO_MEDIA: MediaLinks = { picture: () => "", speech: () => "" };
const RIGHT: PartFeedback = { right: true, wrongSpots: [], reasons: [], slips: [] };

/** Said when no reason was written. These mean nothing away from the marked problem. */
export const ABOUT_MARKS = {
  choice: "The marked choice does not do what the question asks.",
  blanks: "Look again at the marked answers.",
  order: "The marked tiles are out of place.",
  place: "The marked tiles belong somewhere else.",
};

/** Marks a response to a problem, shuffled as the learner saw it. */
export function markProblem(problem: Problem, response: ProblemResponse): Verdict {
  const unmarkable = whyUnmarkable(buildPrompt(problem, NO_MEDIA), response);
  if (unmarkable) return unmarkable;
  const parts = problem.parts.map((part, index) => markPart(part, response[index] ?? []));
  return { status: parts.every((part) => part.right) ? "right" : "wrong", parts };
}

function markPart(part: Part, response: PartResponse): PartFeedback {
  switch (part.interaction) {
    case "choose":
    case "pick":
      return markChoices(part.options, response);
    case "blanks":
      return markBlanks(part, response);
    case "order":
      return markOrder(part, response);
    case "place":
      return markPlaces(part, response);
  }
}

function wrong(spots: number[], reasons: (string | undefined)[], fallback: string): PartFeedback {
  const written = [...new Set(reasons.filter((reason) => reason !== undefined))];
  return {
    right: false,
    wrongSpots: spots,
    reasons: written.length > 0 ? written : [fallback],
    slips: [],
  };
}

function markChoices(options: Option[], response: PartResponse): PartFeedback {
  const spots = response.map(Number).filter((index) => !options[index]?.correct);
  if (spots.length > 0) {
    const reasons = spots.map((index) => options[index]?.reason);
    return wrong(spots, reasons, ABOUT_MARKS.choice);
  }
  const missed = options.filter((option) => option.correct).length > response.length;
  return missed ? wrong([], [], "What you chose is right, but there is more to find.") : RIGHT;
}

function markBlanks(part: BlanksPart, response: PartResponse): PartFeedback {
  const spots: number[] = [];
  const reasons: (string | undefined)[] = [];
  const slips: PartFeedback["slips"] = [];
  for (const [index, blank] of part.blanks.entries()) {
    if (blank.kind === "dropdown") {
      const option = blank.options[Number(response[index])];
      if (option?.correct) continue;
      reasons.push(option?.reason ?? blank.reason);
    } else {
      const typed = tidyTypedText(String(response[index]));
      const matches = (key: string): boolean => typedTextMatches(typed, key, blank.capitals);
      if (blank.accepted.some(matches)) continue;
      const slip = firstSlip(typed, blank.accepted, blank.capitals);
      const known = Object.entries(blank.mistakes).find(([mistake]) => matches(mistake));
      reasons.push(known?.[1] ?? explainSlip(typed, slip));
      slips.push({ blank: index, typed, index: slip });
    }
    spots.push(index);
  }
  if (spots.length === 0) return RIGHT;
  return { ...wrong(spots, reasons, ABOUT_MARKS.blanks), slips };
}

function markOrder(part: OrderPart, response: PartResponse): PartFeedback {
  const order = response.map(Number);
  const tiles = order.flatMap((index) => part.tiles[index] ?? []);
  if (isAcceptedOrder(part, tiles)) return RIGHT;
  const keys = tiles.map(faceKey);
  const spots = part.accepted
    .map((accepted) => order.filter((_, place) => keys[place] !== accepted[place]))
    .reduce((fewest, next) => (next.length < fewest.length ? next : fewest));
  return wrong(spots, [], ABOUT_MARKS.order);
}

function markPlaces(part: PlacePart, response: PartResponse): PartFeedback {
  const unclaimed = part.tiles.map((tile) => `${tile.target}:${faceKey(tile)}`);
  const spots: number[] = [];
  for (const [index, tile] of part.tiles.entries()) {
    const target = response[index] ?? null;
    if (target === null) continue;
    const match = unclaimed.indexOf(`${target}:${faceKey(tile)}`);
    if (match === -1) spots.push(index);
    else unclaimed.splice(match, 1);
  }
  if (spots.length === 0) return RIGHT;
  const reasons = spots.map((index) => part.tiles[index]?.reason);
  return wrong(spots, reasons, ABOUT_MARKS.place);
}
