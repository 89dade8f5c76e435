import { plainText } from "../problems/plain-text";
import {
  type Blank,
  type BlanksPart,
  type ChoosePart,
  faceKey,
  type Option,
  type OrderPart,
  type Part,
  type PickPart,
  type PlacePart,
} from "../problems/problem";
import { INTERACTION_OF, MULTI_SELECTION_COUNT, type Piece } from "../problems/problem-types";
import { compileItems, type Library } from "./compile-items";
import { asList, required, SourceError } from "./content-fault";
import { parseFace, parseMarks, parseStar } from "./inline-marks";
import type { PartSource } from "./source-schemas";

type Answer<P extends Part> = Omit<P, "type" | "ask" | "items">;

const WORD = /([\p{L}\p{N}]+(?:['’-][\p{L}\p{N}]+)*)/u;
const LONGEST_SMALL_TILE = 6;

export function compilePart(source: PartSource, library: Library): Part {
  const items = compileItems(source, library, source.type === "dynamic_selection");
  const compile = COMPILERS[INTERACTION_OF[source.type]];
  return { type: source.type, ask: source.ask, items, ...compile(source) };
}

const COMPILERS = {
  choose: compileChoose,
  pick: compilePick,
  blanks: compileBlanks,
  order: compileOrder,
  place: compilePlace,
};

function expect(condition: boolean, field: string, message: string): void {
  if (!condition) throw new SourceError(field, message);
}

/** The reason written for a choice, keyed by its whole text or by its first words. */
function reasonFor(source: PartSource, text: string): string | undefined {
  const entries = Object.entries(source.wrong ?? {});
  const plain = plainText(text).replace(/^[“"]/, "");
  const opens = (key: string): boolean =>
    plain.startsWith(key) && !/[\p{L}\p{N}]/u.test(plain.charAt(key.length));
  const entry =
    entries.find(([key]) => key === text) ??
    entries.find(([key]) => opens(plainText(key).replace(/^[“"]/, "")));
  return entry?.[1];
}

function markedOption(source: PartSource, choice: string, needsReason: boolean): Option {
  const { text, correct } = parseStar(choice);
  if (correct) return { text, correct };
  const reason = reasonFor(source, text);
  expect(reason !== undefined || !needsReason, "wrong", `should say why “${text}” is wrong`);
  return { text, correct, reason };
}

function compileChoose(source: PartSource): Answer<ChoosePart> {
  const right = asList(required(source.right, "right"));
  const wrong = Object.entries(required(source.wrong, "wrong"));
  const options: Option[] = [
    ...right.map((text) => ({ ...parseFace(text), correct: true })),
    ...wrong.map(([text, reason]) => ({ ...parseFace(text), correct: false, reason })),
  ];
  expect(wrong.length > 0, "wrong", "needs a wrong option");
  expect(new Set(options.map(faceKey)).size === options.length, "wrong", "repeats an option");
  if (source.type === "multi_selection") {
    expect(right.length === MULTI_SELECTION_COUNT, "right", "takes exactly 3 options");
    return { interaction: "choose", take: "three", options };
  }
  if (source.type === "dynamic_selection") {
    expect(source.text?.match(/_{3,}/g)?.length === 1, "text", "needs exactly one ___");
    expect(right.length === 1, "right", "takes one option");
  }
  return { interaction: "choose", take: Array.isArray(source.right) ? "any" : "one", options };
}

function compilePick(source: PartSource): Answer<PickPart> {
  const parsed = parseMarks(required(source.pick, "pick"), "pick");
  const marked = parsed.marks.map((mark) => markedOption(source, mark, true));
  expect(
    marked.some((option) => option.correct),
    "pick",
    "needs a {*right} mark",
  );
  if (marked.some((option) => !option.correct)) {
    return { interaction: "pick", pieces: parsed.pieces, options: marked };
  }
  // With only the key marked, every word is a choice, so the key must look like any other word.
  const oneWord = new RegExp(`^${WORD.source}$`, "u");
  const blendsIn = marked.every((option) => oneWord.test(option.text));
  expect(blendsIn, "pick", "should mark the wrong {choices} too, since a key is not a single word");
  const options: Option[] = [];
  const pieces = parsed.pieces.flatMap((piece): Piece[] => {
    if (typeof piece === "number") return [options.push(...marked.slice(piece, piece + 1)) - 1];
    return piece
      .split(WORD)
      .map((text, index) =>
        index % 2 ? options.push(markedOption(source, text, false)) - 1 : text,
      )
      .filter((chunk) => chunk !== "");
  });
  return { interaction: "pick", pieces, options };
}

function dropdown(options: Option[], field: string): Blank {
  const keys = options.filter((option) => option.correct).length;
  expect(
    keys === 1 && options.length > 1,
    field,
    "needs one *right and some wrong choices per dropdown",
  );
  return { kind: "dropdown", options };
}

function typedBlank(source: PartSource, accepted: string[], mistakes = {}): Blank {
  return { kind: "typed", accepted, capitals: source.capitals ?? false, mistakes };
}

function compileBlanks(source: PartSource): Answer<BlanksPart> {
  if (source.type === "table_with_dropdown") return compileTable(source);
  if (source.type === "vocabulary_spelling") {
    const blank = typedBlank(source, [required(source.word, "word")], source.wrong);
    return { interaction: "blanks", pieces: [0], blanks: [blank] };
  }
  const { pieces, marks } = parseMarks(required(source.fill, "fill"), "fill");
  const blanks = marks.map((mark) =>
    mark.startsWith("=")
      ? typedBlank(source, mark.slice(1).split("|"), source.wrong)
      : dropdown(
          mark.split("|").map((choice) => markedOption(source, choice, true)),
          "fill",
        ),
  );
  return { interaction: "blanks", pieces, blanks };
}

function compileTable(source: PartSource): Answer<BlanksPart> {
  const rows = Object.entries(required(source.rows, "rows"));
  expect(rows.length >= 2, "rows", "needs two or more rows");
  const blanks = rows.map(([row, key]) => {
    const options = /^\{.*\}$/.test(key)
      ? key
          .slice(1, -1)
          .split("|")
          .map((choice) => markedOption(source, choice, false))
      : required(source.choices, "choices").map((text) => ({ text, correct: text === key }));
    return { ...dropdown(options, "rows"), reason: reasonFor(source, row) };
  });
  const table = {
    columns: required(source.columns, "columns"),
    rows: rows.map(([row]) => parseFace(row)),
  };
  return { interaction: "blanks", pieces: [], table, blanks };
}

function compileOrder(source: PartSource): Answer<OrderPart> {
  const split = (line: string): string[] => line.split(" / ").map((tile) => tile.trim());
  const texts =
    source.type === "ordering"
      ? required(source.order, "order")
      : source.type === "vocabulary_unscrambling"
        ? [...required(source.word, "word")]
        : split(required(source.tiles, "tiles"));
  const accepted = [texts, ...asList(source.also).map(split)].map((order) =>
    order.map((text) => faceKey(parseFace(text))),
  );
  expect(new Set(texts).size >= 2, "tiles", "needs two or more different tiles");
  const sameTiles = new Set(accepted.map((order) => order.toSorted().join("\n"))).size === 1;
  expect(sameTiles, "also", "should use exactly the same tiles");
  return { interaction: "order", tiles: texts.map(parseFace), accepted };
}

function compilePlace(source: PartSource): Answer<PlacePart> {
  if (source.type === "text_drag_drop" || source.type === "text_drag_drop_small") {
    return compileGaps(source);
  }
  const pairs = source.type === "pairing";
  const field = pairs ? "pairs" : "groups";
  const boxes = Object.entries(required<Record<string, string | string[]>>(source[field], field));
  const [fewest, most] = pairs ? [3, 5] : [2, 4];
  expect(
    boxes.length >= fewest && boxes.length <= most,
    field,
    `takes ${fewest} to ${most} entries`,
  );
  const tiles = boxes.flatMap(([, cards], target) =>
    asList(cards).map((card) => ({ ...parseFace(card), target, reason: reasonFor(source, card) })),
  );
  if (source.type === "multi_media_drag_drop") {
    expect(
      tiles.every((tile) => tile.picture),
      field,
      "needs a picture on every card",
    );
  }
  const targets = boxes.map(([name]) => parseFace(name));
  return { interaction: "place", layout: field, pieces: [], targets, tiles };
}

function compileGaps(source: PartSource): Answer<PlacePart> {
  const { pieces, marks } = parseMarks(required(source.fill, "fill"), "fill");
  const keys = marks.map(parseStar);
  const starred = keys.every((key) => key.correct && !key.text.includes("|"));
  expect(starred, "fill", "takes one {*tile} in each gap; spare tiles go in “wrong”");
  const spares = Object.entries(source.wrong ?? {}).filter(
    ([text]) => !keys.some((key) => key.text === text),
  );
  const tiles = [
    ...keys.map(({ text }, target) => ({
      ...parseFace(text),
      target,
      reason: source.wrong?.[text],
    })),
    ...spares.map(([text, reason]) => ({ ...parseFace(text), target: null, reason })),
  ];
  expect(new Set(tiles.map(faceKey)).size >= 2, "wrong", "needs a spare tile");
  if (source.type === "text_drag_drop_small") {
    const small = tiles.every((tile) => tile.text.length <= LONGEST_SMALL_TILE);
    expect(small, "fill", "has a tile over 6 characters; use text_drag_drop");
  }
  return {
    interaction: "place",
    layout: "gaps",
    pieces,
    targets: keys.map(() => ({ text: "" })),
    tiles,
  };
}
