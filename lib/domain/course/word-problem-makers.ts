import type { Face, Item, Part } from "../problems/problem";
import { wordPattern } from "./compile-word";
import type { Word } from "./course";
import { isPreReaderGrade } from "./grades";

interface Draft {
  part: Part;
  hint: string;
  why: string;
}

type FindRivals = (suits?: (rival: Word) => boolean) => Word[];
type Maker = (word: Word, findRivals: FindRivals) => Draft | null;

interface Choice {
  ask: string;
  items?: Item[];
  face: (word: Word) => Face;
  reason: (rival: Word) => string;
  hint: string;
  why?: string;
}

const defined = (word: Word): string => `The word **${word.name}** means “${word.definition}.”`;
const markdown = (text: string): Item => ({ kind: "markdown", text });
const wordFace = (word: Word): Face => ({ text: word.name });
const hasPicture = (word: Word): boolean => word.picture !== undefined;

/** The sentence with a blank, and without the “a” or “an” that would point to the answer. */
function blanked(word: Word, sentence = ""): string {
  return sentence.replace(wordPattern(word.name), "___").replace(/\b(a)n? ___/gi, "$1(n) ___");
}

function example(word: Word): string {
  return `Here it is in a sentence: “${word.examples[0]}”`;
}

function spoken(word: Word): Item {
  return { kind: "audio_only", speech: word.recording ?? word.speech };
}

function firstLetter(word: Word): string {
  return `The word starts with the letter “${word.name.charAt(0)}.”`;
}

function choice(
  word: Word,
  rivals: Word[],
  { ask, items = [], face, reason, hint, why }: Choice,
): Draft | null {
  if (rivals.length < 2) return null;
  const options = [
    { ...face(word), correct: true },
    ...rivals.map((rival) => ({ ...face(rival), correct: false, reason: reason(rival) })),
  ];
  return {
    part: { type: "vocabulary_selection", interaction: "choose", take: "one", ask, items, options },
    hint,
    why: why ?? defined(word),
  };
}

/** A hint for choosing among words: another sentence that the missing word would fit. */
function anotherBlank(word: Word): string {
  const sentence = word.examples.find((text) => wordPattern(word.name).test(text));
  return sentence ? `The same word fits here: “${blanked(word, sentence)}”` : firstLetter(word);
}

export const WORD_PROBLEM_MAKERS = {
  meaning: (word, findRivals) =>
    choice(word, findRivals(), {
      ask: `What does **${word.name}** mean?`,
      items: [spoken(word)],
      face: (each) => ({ text: each.definition }),
      reason: (rival) => `That is the meaning of **${rival.name}**.`,
      hint: example(word),
    }),

  word: (word, findRivals) =>
    choice(word, findRivals(), {
      ask: "Which word has this meaning?",
      items: [markdown(word.definition)],
      face: wordFace,
      reason: defined,
      hint: anotherBlank(word),
    }),

  cloze: (word, findRivals) =>
    choice(word, findRivals(), {
      ask: "Which word best completes the sentence?",
      items: [markdown(blanked(word, word.cloze))],
      face: wordFace,
      reason: defined,
      hint: `Look for the word that means “${word.definition}.”`,
      why: `${defined(word)} ${word.cloze}`,
    }),

  sentence: (word, findRivals) =>
    choice(word, findRivals(), {
      ask: `In which sentence does **${word.name}** fit best?`,
      face: (each) => ({ text: blanked(each, each.cloze) }),
      reason: (rival) =>
        `That sentence needs **${rival.name}**, which means “${rival.definition}.”`,
      hint: defined(word),
      why: `${defined(word)} ${word.cloze}`,
    }),

  picture: (word, findRivals) =>
    choice(word, hasPicture(word) ? findRivals(hasPicture) : [], {
      ask: `Which picture goes with **${word.name}**?`,
      items: [spoken(word)],
      face: (each) => ({ text: "", picture: each.picture }),
      reason: (rival) => `That picture goes with **${rival.name}**.`,
      hint: example(word),
    }),

  name: (word, findRivals) =>
    choice(word, hasPicture(word) ? findRivals() : [], {
      ask: "Which word goes with the picture?",
      items: [{ kind: "image_zoom", pictures: word.picture ? [word.picture] : [] }],
      face: wordFace,
      reason: defined,
      hint: anotherBlank(word),
    }),

  pairing: (word, findRivals) => {
    const words = [word, ...findRivals().slice(0, 2)].sort((a, b) => a.name.localeCompare(b.name));
    if (words.length < 3) return null;
    return {
      part: {
        ...{ type: "pairing", interaction: "place", layout: "pairs", items: [], pieces: [] },
        ask: "Match each word with its meaning.",
        // The other words may be new, so each comes with a sentence that shows its meaning.
        targets: words.map((each) => ({ text: withExample(each) })),
        tiles: words.map((each, target) => ({ text: each.definition, target })),
      },
      hint: "Try each meaning in place of the word in its sentence.",
      why: words.map(defined).join(" "),
    };
  },

  unscramble: (word) => {
    const letters = [...word.name];
    return {
      part: {
        ...{ type: "vocabulary_unscrambling", interaction: "order", accepted: [letters] },
        ask: "Put the letters in order to spell the word with this meaning.",
        // The sound settles it when the letters spell more than one word.
        items: [...picturesOf(word), spoken(word), markdown(word.definition)],
        tiles: letters.map((text) => ({ text })),
      },
      hint: firstLetter(word),
      why: defined(word),
    };
  },

  spell: (word) => {
    const sentence = (word.cloze ?? "").replace(wordPattern(word.name), word.speech);
    return {
      part: {
        ...{ type: "vocabulary_spelling", interaction: "blanks", pieces: [0] },
        ask: "Listen, then type the word.",
        items: [
          { kind: "audio_only", speech: `${word.speech}. ${sentence} ${word.speech}.` },
          markdown(`*${word.partOfSpeech}*: ${word.definition}\n\n${blanked(word, word.cloze)}`),
        ],
        blanks: [{ kind: "typed", accepted: [word.name], capitals: false, mistakes: {} }],
      },
      hint: `${firstLetter(word)} It has ${word.name.length} letters.`,
      why: defined(word),
    };
  },
} satisfies Record<string, Maker>;

export type WordProblemKind = keyof typeof WORD_PROBLEM_MAKERS;

function withExample(word: Word): string {
  return `**${word.name}**: ${word.examples[1]}`;
}

function picturesOf(word: Word): Item[] {
  const shown = word.picture && isPreReaderGrade(word.grade) ? [word.picture] : [];
  return shown.length > 0 ? [{ kind: "image_zoom", pictures: shown }] : [];
}
