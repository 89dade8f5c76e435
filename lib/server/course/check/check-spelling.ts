import dictionary from "dictionary-en";
import nspell from "nspell";
import type { ContentFault } from "@/lib/domain/course/content-fault";
import type { CourseReading } from "../read-course";
import { textsIn } from "./check";

const NOT_PROSE = [
  "id",
  "skill",
  "passage",
  "figure",
  "type",
  "standards",
  "sounds",
  "video",
  "recording",
  "avoid",
  "allow",
];
/** Fields whose keys are text that a learner reads as right. Wrong options may be misspelled. */
const PROSE_KEYS = ["rows", "groups", "pairs", "reveal"];
const SHORTEST_CHECKED = 4;

function prose(text: string): string {
  return text
    .replace(/<[^>]+>|\[\[[^\]]+\]\]|\/[^/\s]+\//g, " ")
    .replace(/\{([^{}]+)\}/g, (_, mark: string) => {
      const choices = mark.split("|");
      return (choices.find((choice) => /^[*=]/.test(choice)) ?? choices[0] ?? "").replace(/^=/, "");
    })
    .replaceAll("*", "")
    .replaceAll("’", "'")
    .replace(/(?<!\p{L})-\p{L}+|\p{L}+-(?!\p{L})|\p{L}*_+\p{L}*/gu, " ");
}

function wordsToCheck(text: string): string[] {
  const words = prose(text).match(/\p{L}+(?:'\p{L}+)*/gu) ?? [];
  return words
    .map((word) => word.replace(/'s$/, ""))
    .filter((word) => word.length >= SHORTEST_CHECKED);
}

export function checkSpelling(reading: CourseReading): ContentFault[] {
  const speller = nspell(Buffer.from(dictionary.aff), Buffer.from(dictionary.dic));
  const known = new Map<string, boolean>();
  const isKnown = (word: string): boolean => {
    if (!known.has(word)) known.set(word, speller.correct(word));
    return known.get(word) === true;
  };
  // A name that a passage allows is used by the grade's problems too.
  const allowed = new Set(
    reading.files.flatMap(({ grade, data }) =>
      [...textsIn(data)].flatMap(({ text, path, isKey }) =>
        path[0] === "allow" && !isKey
          ? [`${grade} ${text.toLowerCase().replaceAll("’", "'")}`]
          : [],
      ),
    ),
  );
  return reading.files.flatMap(({ file, grade, data }) => {
    const unknown = new Map<string, ContentFault["path"]>();
    for (const { text, path, isKey } of textsIn(data)) {
      const skip = isKey
        ? !PROSE_KEYS.includes(String(path.at(-2)))
        : NOT_PROSE.includes(String(path.findLast((step) => typeof step === "string")));
      if (skip) continue;
      for (const word of wordsToCheck(text)) {
        const fine = isKnown(word) || allowed.has(`${grade} ${word.toLowerCase()}`);
        if (!fine && !unknown.has(word)) unknown.set(word, path);
      }
    }
    const [firstPath] = unknown.values();
    if (!firstPath) return [];
    const message = `unknown words; mend them or add them to “allow”: ${[...unknown.keys()].join(", ")}`;
    return [{ file, path: firstPath, message }];
  });
}
