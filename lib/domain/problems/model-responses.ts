import { pickOne, type Random } from "../random";
import { markProblem } from "./mark-problem";
import { faceKey, type Part, type Problem } from "./problem";
import type { PartResponse, ProblemResponse, Solution } from "./prompt";

export function solutionOf(problem: Problem): Solution {
  return { why: problem.why, response: rightResponse(problem) };
}

export function rightResponse(problem: Problem): ProblemResponse {
  return problem.parts.map(rightPartResponse);
}

/** Every complete response that is one step away from the key, such as one other option. */
export function nearMisses(problem: Problem): ProblemResponse[] {
  const key = rightResponse(problem);
  return problem.parts.flatMap((part, index) =>
    partMisses(part, key[index] ?? []).map((miss) => key.with(index, miss)),
  );
}

/** A believable mistake, for simulated learners. */
export function wrongResponse(problem: Problem, random: Random): ProblemResponse {
  const misses = nearMisses(problem);
  while (misses.length > 0) {
    const miss = pickOne(misses, random) ?? [];
    if (markProblem(problem, miss).status === "wrong") return miss;
    misses.splice(misses.indexOf(miss), 1);
  }
  throw new Error(`Problem ${problem.id} cannot be answered wrongly.`);
}

function indexesWhere<T>(items: T[], test: (item: T) => boolean): number[] {
  return items.flatMap((item, index) => (test(item) ? [index] : []));
}

function rightPartResponse(part: Part): PartResponse {
  switch (part.interaction) {
    case "choose":
    case "pick":
      return indexesWhere(part.options, (option) => option.correct);
    case "blanks":
      return part.blanks.map((blank) =>
        blank.kind === "typed"
          ? (blank.accepted[0] ?? "")
          : blank.options.findIndex((option) => option.correct),
      );
    case "order": {
      const unused: (string | null)[] = part.tiles.map(faceKey);
      return (part.accepted[0] ?? []).map((key) => {
        const index = unused.indexOf(key);
        unused[index] = null;
        return index;
      });
    }
    case "place":
      return part.tiles.map((tile) => tile.target);
  }
}

function swaps(key: PartResponse, differ: (a: number, b: number) => boolean): PartResponse[] {
  return key.flatMap((first, a) =>
    key.flatMap((second, b) => (a < b && differ(a, b) ? [key.with(a, second).with(b, first)] : [])),
  );
}

function partMisses(part: Part, key: PartResponse): PartResponse[] {
  switch (part.interaction) {
    case "choose":
    case "pick":
      return indexesWhere(part.options, (option) => !option.correct).map((index) =>
        key.with(0, index),
      );
    case "blanks":
      return part.blanks.flatMap((blank, index) => {
        const values =
          blank.kind === "dropdown"
            ? indexesWhere(blank.options, (option) => !option.correct)
            : [...Object.keys(blank.mistakes), `${key[index]}${String(key[index]).at(-1)}`];
        return values.map((value) => key.with(index, value));
      });
    case "order": {
      const keys = part.accepted[0] ?? [];
      return swaps(key, (a, b) => {
        const swapped = keys.with(a, keys[b] ?? "").with(b, keys[a] ?? "");
        return !part.accepted.some((order) => order.join("\n") === swapped.join("\n"));
      });
    }
    case "place": {
      const faces = part.tiles.map(faceKey);
      return swaps(key, (a, b) => key[a] !== key[b] && faces[a] !== faces[b]);
    }
  }
}
