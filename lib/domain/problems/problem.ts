// A problem with its key. It never leaves the server: see prompt.ts for what the browser gets.
import type { Genre, Piece, ProblemType } from "./problem-types";

export interface Picture {
  /** A Noto emoji name, or `figure/<grade>/<name>`. */
  source: string;
  label: string;
}

/** What is on an option, tile or box. */
export interface Face {
  text: string;
  picture?: Picture;
}

export interface Page {
  text: string;
  pictures: Picture[];
}

export type Item =
  | { kind: "markdown" | "dynamic_markdown"; text: string }
  | { kind: "scrolltext" | "flipbook"; id: string; title: string; genre: Genre; pages: Page[] }
  | { kind: "image_zoom"; pictures: Picture[] }
  | { kind: "audio_only"; speech: string };

export interface Option extends Face {
  correct: boolean;
  reason?: string;
}

interface PartBase {
  type: ProblemType;
  ask: string;
  items: Item[];
}

export interface ChoosePart extends PartBase {
  interaction: "choose";
  take: "one" | "three" | "any";
  options: Option[];
}

export interface PickPart extends PartBase {
  interaction: "pick";
  pieces: Piece[];
  options: Option[];
}

export type Blank =
  | { kind: "dropdown"; options: Option[]; reason?: string }
  | { kind: "typed"; accepted: string[]; capitals: boolean; mistakes: Record<string, string> };

export interface BlanksPart extends PartBase {
  interaction: "blanks";
  pieces: Piece[];
  table?: { columns: string[]; rows: Face[] };
  blanks: Blank[];
}

export interface OrderPart extends PartBase {
  interaction: "order";
  tiles: Face[];
  /** Every right order, as the tiles' face keys. */
  accepted: string[][];
}

export interface Tile extends Face {
  /** Null for a spare tile. */
  target: number | null;
  reason?: string;
}

export interface PlacePart extends PartBase {
  interaction: "place";
  layout: "gaps" | "groups" | "pairs";
  pieces: Piece[];
  targets: Face[];
  tiles: Tile[];
}

export type Part = ChoosePart | PickPart | BlanksPart | OrderPart | PlacePart;

export const SILENCEABLE = ["text", "passage", "options"] as const;
export type Silenced = (typeof SILENCEABLE)[number];

export interface Problem {
  id: string;
  skillId: string;
  type: ProblemType;
  pool: "assisted" | "exercise" | "test";
  items: Item[];
  parts: Part[];
  silent: Silenced[];
  hints: string[];
  why: string;
}

/** Faces that look the same are interchangeable. */
export function faceKey(face: Face): string {
  return face.picture ? `<${face.picture.source}>${face.text}` : face.text;
}

export function faceName(face: Face): string {
  return face.text || (face.picture?.label ?? "");
}
