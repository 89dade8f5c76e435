import type { Item, Page, Picture } from "../problems/problem";
import { SourceError } from "./content-fault";
import type { Passage } from "./course";
import { parsePictures } from "./inline-marks";
import type { MediaSource, PassageSource } from "./source-schemas";

/** What a file may refer to outside itself. */
export interface Library {
  grade: number;
  passages: Map<string, Passage>;
  /** Each of the grade's figures, with its text alternative. */
  figures: Map<string, string>;
}

export function compilePictures(source: MediaSource, library: Library): Picture[] {
  const pictures = source.picture === undefined ? [] : parsePictures(source.picture);
  if (!pictures || pictures.length > 5) {
    throw new SourceError("picture", "takes one to five pictures, such as <cat> <bed>");
  }
  if (source.figure === undefined) return pictures;
  const label = library.figures.get(source.figure);
  if (!label) {
    throw new SourceError("figure", `needs figures/${source.figure}.svg, with a <desc> element`);
  }
  return [...pictures, { source: `figure/${library.grade}/${source.figure}`, label }];
}

export function compileItems(source: MediaSource, library: Library, dynamic = false): Item[] {
  const items: Item[] = [];
  const pictures = compilePictures(source, library);
  if (pictures.length > 0) items.push({ kind: "image_zoom", pictures });
  if (source.say) items.push({ kind: "audio_only", speech: source.say });
  if (source.text)
    items.push({ kind: dynamic ? "dynamic_markdown" : "markdown", text: source.text });
  return items;
}

function compilePage(source: string): Page {
  const [firstLine = "", ...rest] = source.trim().split("\n");
  const pictures = parsePictures(firstLine);
  return pictures
    ? { text: rest.join("\n").trim(), pictures }
    : { text: source.trim(), pictures: [] };
}

export function compilePassage(source: PassageSource, library: Library): Passage {
  const pages = source.text.split(/^---\s*$/m).map(compilePage);
  pages[0]?.pictures.unshift(...compilePictures({ ...source, text: undefined }, library));
  const { id, title, genre, use } = source;
  return { id, grade: library.grade, title, genre, use, pages };
}

export function passageItem({ id, title, genre, pages }: Passage): Item {
  return { kind: pages.length > 1 ? "flipbook" : "scrolltext", id, title, genre, pages };
}
