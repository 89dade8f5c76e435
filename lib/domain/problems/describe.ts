// Problems and responses in plain words, for reports and exports.
import { plainText } from "./plain-text";
import { faceName, type Item, type Part, type Problem } from "./problem";
import { partLetter, type Piece } from "./problem-types";
import type { PartResponse, ProblemResponse } from "./prompt";
import { tidyTypedText } from "./typed-text";

/** `stored` is kept with each answer, so it must not change. `report` gives each box or pair a line. */
type Style = "stored" | "report";

function joinPieces(pieces: Piece[], fill: (index: number) => string): string {
  return pieces.map((piece) => (typeof piece === "string" ? piece : fill(piece))).join("");
}

function itemTexts(items: Item[]): string[] {
  return items.flatMap((item) =>
    item.kind === "markdown" || item.kind === "dynamic_markdown" ? [item.text] : [],
  );
}

function partTexts(part: Part, style: Style): string[] {
  const lead = [part.ask, ...itemTexts(part.items)];
  switch (part.interaction) {
    case "choose":
    case "order":
      return lead;
    case "pick":
      return [...lead, joinPieces(part.pieces, (index) => part.options[index]?.text ?? "")];
    case "blanks":
      return [
        ...lead,
        ...(part.table?.rows.map(faceName) ?? [joinPieces(part.pieces, () => "___")]),
      ];
    case "place": {
      // In a report, the answer below names them.
      const targets = style === "report" && part.layout !== "gaps" ? [] : part.targets;
      return [...lead, joinPieces(part.pieces, () => "___"), ...targets.map(faceName)];
    }
  }
}

/** All the text a learner sees, apart from passages, options and tiles. */
export function describeQuestion(problem: Problem, style: Style = "stored"): string {
  const texts = [
    ...itemTexts(problem.items),
    ...problem.parts.flatMap((part) => partTexts(part, style)),
  ];
  return plainText(texts.filter((text) => text !== "").join("\n"));
}

/** The same answer reads the same however the problem was shuffled, so answers can be counted. */
export function describeResponse(
  problem: Problem,
  response: ProblemResponse,
  style: Style = "stored",
): string {
  const parts = problem.parts.map((part, index) =>
    describePart(part, response[index] ?? [], style),
  );
  if (parts.length === 1) return parts.join("");
  return parts.map((text, index) => `${partLetter(index)}: ${text}`).join(" | ");
}

/** A bare mark would be lost among the semicolons that part one gap from the next. */
function quoteMark(text: string): string {
  return /^\p{P}+$/u.test(text) ? `“${text}”` : text;
}

function describePart(part: Part, response: PartResponse, style: Style): string {
  const nameOf = (faces: Parameters<typeof faceName>[0][], index: unknown): string => {
    const face = faces[Number(index)];
    return face ? plainText(faceName(face)) : "";
  };
  switch (part.interaction) {
    case "choose":
    case "pick":
      return response
        .map((index) => nameOf(part.options, index))
        .sort()
        .join("; ");
    case "order": {
      const separator = { vocabulary_unscrambling: "", ordering: " → " }[part.type as string];
      return response.map((index) => nameOf(part.tiles, index)).join(separator ?? " ");
    }
    case "blanks": {
      const values = part.blanks.map((blank, index) =>
        blank.kind === "typed"
          ? tidyTypedText(String(response[index] ?? ""))
          : nameOf(blank.options, response[index]),
      );
      const rows = part.table?.rows;
      if (!rows) return values.map(quoteMark).join("; ");
      return values
        .map((value, row) => `${nameOf(rows, row)} → ${value}`)
        .sort()
        .join("; ");
    }
    case "place": {
      // A tile may be a sentence, with commas and semicolons of its own.
      const inLines = style === "report" && part.layout !== "gaps";
      return part.targets
        .map((_, target) => {
          const tiles = part.tiles.flatMap((_tile, index) =>
            response[index] === target ? [nameOf(part.tiles, index)] : [],
          );
          const placed = tiles.sort().join(inLines ? " · " : ", ");
          return part.layout === "gaps"
            ? quoteMark(placed)
            : `${nameOf(part.targets, target)} → ${placed}`;
        })
        .join(inLines ? "\n" : "; ");
    }
  }
}
