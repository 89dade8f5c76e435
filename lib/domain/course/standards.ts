import { KINDERGARTEN } from "./grades";

/** Common Core ids by grade band and strand: each standard's number, then its lettered parts. */
const OUTLINE: Record<string, Record<string, string>> = {
  K: {
    L: "1abcdef 2abcd 4ab 5abcd 6",
    RF: "1abcd 2abcde 3abcd 4",
    RI: "1 2 3 4 5 6 7 8 9 10",
    RL: "1 2 3 4 5 6 7 9 10",
  },
  "1": {
    L: "1abcdefghij 2abcde 4abc 5abcd 6",
    RF: "1a 2abcd 3abcdefg 4abc",
    RI: "1 2 3 4 5 6 7 8 9 10",
    RL: "1 2 3 4 5 6 7 9 10",
  },
  "2": {
    L: "1abcdef 2abcde 3a 4abcde 5ab 6",
    RF: "3abcdef 4abc",
    RI: "1 2 3 4 5 6 7 8 9 10",
    RL: "1 2 3 4 5 6 7 9 10",
  },
  "3": {
    L: "1abcdefghi 2abcdefg 3ab 4abcd 5abc 6",
    RF: "3abcd 4abc",
    RI: "1 2 3 4 5 6 7 8 9 10",
    RL: "1 2 3 4 5 6 7 9 10",
  },
  "4": {
    L: "1abcdefg 2abcd 3abc 4abc 5abc 6",
    RF: "3a 4abc",
    RI: "1 2 3 4 5 6 7 8 9 10",
    RL: "1 2 3 4 5 6 7 9 10",
  },
  "5": {
    L: "1abcde 2abcde 3ab 4abc 5abc 6",
    RF: "3a 4abc",
    RI: "1 2 3 4 5 6 7 8 9 10",
    RL: "1 2 3 4 5 6 7 9 10",
  },
  "6": { L: "1abcde 2ab 3ab 4abcd 5abc 6", RI: "1 2 3 4 5 6 7 8 9 10", RL: "1 2 3 4 5 6 7 9 10" },
  "7": { L: "1abc 2ab 3a 4abcd 5abc 6", RI: "1 2 3 4 5 6 7 8 9 10", RL: "1 2 3 4 5 6 7 9 10" },
  "8": { L: "1abcd 2abc 3a 4abcd 5abc 6", RI: "1 2 3 4 5 6 7 8 9 10", RL: "1 2 3 4 5 6 7 9 10" },
  "9-10": { L: "1ab 2abc 3a 4abcd 5ab 6", RI: "1 2 3 4 5 6 7 8 9 10", RL: "1 2 3 4 5 6 7 9 10" },
  "11-12": { L: "1ab 2ab 3a 4abcd 5ab 6", RI: "1 2 3 4 5 6 7 8 9 10", RL: "1 2 3 4 5 6 7 9 10" },
};

function bandOf(grade: number): string {
  if (grade === KINDERGARTEN) return "K";
  if (grade < 9) return String(grade);
  return grade < 11 ? "9-10" : "11-12";
}

/** Each of a grade's standards, with the ids of its parts. */
export function standardsOf(grade: number): { id: string; parts: string[] }[] {
  const band = bandOf(grade);
  return Object.entries(OUTLINE[band] ?? {}).flatMap(([strand, outline]) =>
    outline.split(" ").map((entry) => {
      const id = `${strand}.${band}.${parseInt(entry)}`;
      return { id, parts: [...entry.replace(/\d/g, "")].map((letter) => `${id}.${letter}`) };
    }),
  );
}

/** The finest-grained standards of a grade that are not among those taught. */
export function uncoveredStandards(grade: number, taught: string[]): string[] {
  return standardsOf(grade)
    .flatMap(({ id, parts }) => (parts.length > 0 ? parts : [id]))
    .filter((id) => !taught.includes(id));
}
