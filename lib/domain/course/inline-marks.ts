import type { Face, Picture } from "../problems/problem";
import type { Piece } from "../problems/problem-types";
import { SourceError } from "./content-fault";

const PICTURE = /<([a-z0-9-]+)(?::([^>]+))?>/g;
const LEADING_PICTURE = new RegExp(`^${PICTURE.source}\\s*`);

function toPicture([, source = "", label]: RegExpMatchArray): Picture {
  return { source, label: label?.trim() ?? source.replaceAll("-", " ") };
}

/** `<cat> <bed>`; null when the text holds anything but pictures. */
export function parsePictures(text: string): Picture[] | null {
  if (text.replace(PICTURE, "").trim() !== "") return null;
  return [...text.matchAll(PICTURE)].map(toPicture);
}

/** `<dog-face:puppy> a caption`, or plain text. */
export function parseFace(source: string): Face {
  const match = LEADING_PICTURE.exec(source);
  return match
    ? { text: source.slice(match[0].length), picture: toPicture(match) }
    : { text: source };
}

/** Splits text at its `{…}` marks. */
export function parseMarks(text: string, field: string): { pieces: Piece[]; marks: string[] } {
  const pieces: Piece[] = [];
  const marks: string[] = [];
  for (const [index, chunk] of text.split(/\{([^{}]+)\}/).entries()) {
    if (index % 2 === 1) pieces.push(marks.push(chunk) - 1);
    else if (/[{}]/.test(chunk)) throw new SourceError(field, "has a { or } without its partner");
    else if (chunk !== "") pieces.push(chunk);
  }
  if (marks.length === 0) throw new SourceError(field, "has no {…} mark");
  return { pieces, marks };
}

/** One leading star marks the key; two open bold text. */
export function parseStar(choice: string): { text: string; correct: boolean } {
  const stars = /^\**/.exec(choice)?.[0].length ?? 0;
  const total = choice.split("*").length - 1;
  const correct = stars > 0 && total % 2 === 1;
  return { text: (correct ? choice.slice(1) : choice).trim(), correct };
}
