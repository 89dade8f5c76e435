import { bareSound, SOUND_MARK, SOUND_SPELLINGS } from "@/lib/domain/problems/sounds";
import { spokenText } from "@/lib/domain/problems/spoken-text";

/** One run of the synthesizer. */
export interface Clip {
  args: string[];
}

const VOWEL = /^[aeiou]/;
// These cannot be heard until the mouth opens, so they get the shortest of vowels.
const NEEDS_RELEASE = new Set(["b", "d", "g", "jh", "w", "y"]);
const CANNOT_BE_HELD = new Set([...NEEDS_RELEASE, "p", "t", "k", "ch"]);
const STRETCH = { words: 1.08, word: 1.25, vowel: 1.5, held: 2.6, short: 1.3 };

/** Sounds are made apart from the words around them, which would swallow them. */
export function speechClips(text: string): Clip[] {
  return spokenText(text)
    .split(SOUND_MARK)
    .flatMap((piece, index) => (index % 2 === 0 ? wordsClip(piece) : soundsClip(piece)));
}

function stretched(stretch: number): string[] {
  return ["--setf", `duration_stretch=${stretch}`];
}

function wordsClip(words: string): Clip[] {
  // The synthesizer knows only ASCII.
  const ascii = words
    .normalize("NFD")
    .replace(/[‘’]/g, "'")
    .replace(/[—–…]/g, ", ")
    .replace(/[^ -~]/g, "")
    .replace(/^[^a-z0-9]+/i, "");
  return ascii ? [{ args: [...stretched(STRETCH.words), "-t", ascii] }] : [];
}

function soundsClip(mark: string): Clip[] {
  const sounds = mark
    .split(" ")
    .filter((sound) => Object.hasOwn(SOUND_SPELLINGS, bareSound(sound)));
  const last = sounds.at(-1);
  if (last === undefined) return [];
  const hasVowel = sounds.some((sound) => VOWEL.test(sound));
  const release = !hasVowel && NEEDS_RELEASE.has(last) ? ["ax"] : [];
  const phones = ["pau", ...withStress(sounds), ...release, "pau"].join(" ");
  return [{ args: [...stretched(stretchOf(sounds)), "-p", phones] }];
}

function stretchOf([first = "", ...rest]: string[]): number {
  if (rest.length > 0) return STRETCH.word;
  if (VOWEL.test(first)) return STRETCH.vowel;
  return CANNOT_BE_HELD.has(first) ? STRETCH.short : STRETCH.held;
}

/** Stresses the first full vowel unless the author chose. Flite has no secondary stress. */
function withStress(sounds: string[]): string[] {
  if (sounds.some((sound) => /\d/.test(sound))) return sounds.map((s) => s.replace("2", "1"));
  const stressed = sounds.findIndex((sound) => VOWEL.test(sound) && sound !== "ax");
  return sounds.map((sound, index) => (index === stressed ? `${sound}1` : sound));
}
