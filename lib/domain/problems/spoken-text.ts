import { withoutEmphasis } from "./plain-text";
import { SOUND_MARK } from "./sounds";

export const LONGEST_READ_ALOUD = 400;

/** Markdown as a voice should get it. Speech sounds keep their marks. */
export function spokenText(markdown: string): string {
  return withoutEmphasis(markdown)
    .replace(/_{3,}/g, " blank ")
    .replace(/\b(a)\(n\)/gi, "$1")
    .replace(/^[\s|:-]*-{3,}[\s|:-]*$/gm, "")
    .replace(/^[ \t]*(#+|>|[-*]|\|)[ \t]+|[ \t]*\|[ \t]*$/gm, "")
    .replace(/\s*\|\s*/g, ", ")
    .trim()
    .replace(/([\p{L}\p{N}\]])[ \t]*\n/gu, "$1, ")
    .replace(/\s+/g, " ")
    .replace(/ ([.,!?])(?= |$)/g, "$1");
}

export function hasSounds(text: string): boolean {
  return text.search(SOUND_MARK) !== -1;
}

/** Cuts text into runs of whole sentences, or failing that whole words, that one request may hold. */
export function splitForSpeech(text: string): string[] {
  const runs: string[] = [];
  let rest = text.trim();
  while (rest.length > LONGEST_READ_ALOUD) {
    const head = rest.slice(0, LONGEST_READ_ALOUD);
    const run = /^.*[.!?][”’"']?(?= )/.exec(head)?.[0] ?? /^.+(?= )/.exec(head)?.[0] ?? head;
    runs.push(run);
    rest = rest.slice(run.length).trim();
  }
  return rest ? [...runs, rest] : runs;
}
