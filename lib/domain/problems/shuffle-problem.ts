import { type Random, seededRandom, shuffled } from "../random";
import { type Face, faceKey, type OrderPart, type Part, type Problem } from "./problem";

/** The problem as one learner meets it. Prompt and marking both start from this, with one seed. */
export function shuffleProblem(problem: Problem, seed: number | string): Problem {
  const random = seededRandom(seed);
  return { ...problem, parts: problem.parts.map((part) => shufflePart(part, random)) };
}

function shufflePart(part: Part, random: Random): Part {
  switch (part.interaction) {
    case "choose":
      return { ...part, options: shuffled(part.options, random) };
    case "pick":
      return part;
    case "order":
      return { ...part, tiles: unsolvedTiles(part, random) };
    case "place":
      return { ...part, tiles: shuffled(part.tiles, random) };
    case "blanks": {
      // Dropdowns with the same choices keep one order, as a learner expects down a table.
      const seed = random();
      const rank = (face: Face): number => seededRandom(`${seed}${face.text}`)();
      const blanks = part.blanks.map((blank) =>
        blank.kind === "dropdown"
          ? { ...blank, options: blank.options.toSorted((a, b) => rank(a) - rank(b)) }
          : blank,
      );
      if (!part.table) return { ...part, blanks };
      const { columns, rows } = part.table;
      const order = shuffled([...rows.keys()], random);
      return {
        ...part,
        table: { columns, rows: order.flatMap((row) => rows[row] ?? []) },
        blanks: order.flatMap((row) => blanks[row] ?? []),
      };
    }
  }
}

const MOST_RESHUFFLES = 50;

function unsolvedTiles(part: OrderPart, random: Random): Face[] {
  let tiles = shuffled(part.tiles, random);
  for (let tries = 0; tries < MOST_RESHUFFLES && isAcceptedOrder(part, tiles); tries++) {
    tiles = shuffled(part.tiles, random);
  }
  return tiles;
}

export function isAcceptedOrder(part: OrderPart, tiles: Face[]): boolean {
  return part.accepted.some((keys) => tiles.every((tile, place) => faceKey(tile) === keys[place]));
}
