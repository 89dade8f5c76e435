import { hashText } from "../random";
import { wordPattern } from "./compile-word";
import type { Course, Word } from "./course";

const SHARED_STEM_LENGTH = 5;

/** Whether one word could be taken for the other, so that it is unfair as a wrong option. */
function clash(a: Word, b: Word): boolean {
  const leansOn = (word: Word, other: Word): boolean =>
    word.avoid.includes(other.name) || wordPattern(other.name).test(word.definition);
  return (
    a.name.slice(0, SHARED_STEM_LENGTH) === b.name.slice(0, SHARED_STEM_LENGTH) ||
    (a.picture !== undefined && a.picture.source === b.picture?.source) ||
    leansOn(a, b) ||
    leansOn(b, a)
  );
}

export interface RivalSearch {
  count: number;
  /** Each salt gives its own choice. Editing one entry leaves other words' choices alone. */
  salt: string;
  suits?: (rival: Word) => boolean;
}

/** Words to offer against this one: its part of speech, from its grade or else the nearest. */
export function rivalsOf(word: Word, course: Course, search: RivalSearch): Word[] {
  const rivals: Word[] = [];
  const nearestFirst = [...course.grades.values()].sort(
    (a, b) => Math.abs(a.grade - word.grade) - Math.abs(b.grade - word.grade),
  );
  for (const grade of nearestFirst) {
    const candidates = grade.skills.voc
      .filter(
        (other) => other.partOfSpeech === word.partOfSpeech && (search.suits?.(other) ?? true),
      )
      .map((other) => ({ other, rank: hashText(`${word.id}${search.salt}${other.id}`) }))
      .sort((a, b) => a.rank - b.rank);
    for (const { other } of candidates) {
      if (![word, ...rivals].some((chosen) => clash(chosen, other))) rivals.push(other);
      if (rivals.length === search.count) return rivals;
    }
  }
  return rivals;
}
