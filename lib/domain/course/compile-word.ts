import { hashText } from "../random";
import { compilePictures, type Library } from "./compile-items";
import { SourceError } from "./content-fault";
import type { Word } from "./course";
import type { WordSource } from "./source-schemas";

const SECONDS_PER_WORD_PROBLEM = 15;

/** Matches the word on its own, in any case. */
export function wordPattern(word: string): RegExp {
  return new RegExp(`(?<![\\p{L}])${word}(?![\\p{L}])`, "giu");
}

/** Hashed, because the id travels to the browser beside problems that ask for the spelling. */
function wordId(grade: number, key: string): string {
  return `w${grade}-${hashText(`${grade}:${key}`).toString(36)}`;
}

export function compileWord(source: WordSource, library: Library): Word {
  const { grade } = library;
  if (source.cloze && source.cloze.match(wordPattern(source.word))?.length !== 1) {
    throw new SourceError("cloze", `should hold “${source.word}” once, in exactly that form`);
  }
  if (wordPattern(source.word).test(source.means)) {
    throw new SourceError("means", `should not use “${source.word}” itself`);
  }
  const [picture] = compilePictures(source, library);
  return {
    subject: "voc",
    id: wordId(grade, source.id ?? source.word),
    name: source.word,
    grade,
    chapter: 0,
    seq: 0,
    seconds: SECONDS_PER_WORD_PROBLEM,
    partOfSpeech: source.pos,
    definition: source.means,
    examples: source.examples,
    cloze: source.cloze,
    // The definition stands in for the picture, so a screen reader does not speak the answer.
    picture: picture && { source: picture.source, label: source.means },
    avoid: source.avoid ?? [],
    speech: source.sounds ? `[[${source.sounds.replace(/[[\]]/g, "")}]]` : source.word,
    recording: source.recording && `recording/${grade}/${source.recording}`,
  };
}
