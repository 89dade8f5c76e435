// What the browser sees of a problem. Options and tiles are known only by their shuffled position.
import type { Genre, Piece, ProblemType } from "./problem-types";

export interface ShownPicture {
  url: string;
  label: string;
  /** A chart, map or diagram, which needs more room than a picture of one thing. */
  figure?: boolean;
}

export interface ShownFace {
  /** Inline Markdown; empty when the picture stands alone. */
  text: string;
  picture?: ShownPicture;
}

export interface ShownPage {
  text: string;
  pictures: ShownPicture[];
}

export type ShownItem =
  /** The `___` of dynamic_markdown shows the option that the learner is trying. */
  | { kind: "markdown" | "dynamic_markdown"; text: string; speakable: boolean }
  | {
      kind: "scrolltext" | "flipbook";
      title: string;
      genre: Genre;
      pages: ShownPage[];
      speakable: boolean;
    }
  | { kind: "image_zoom"; pictures: ShownPicture[] }
  | { kind: "audio_only"; audioUrl: string };

interface PartPromptBase {
  type: ProblemType;
  ask: string;
  items: ShownItem[];
  /** Whether options, tiles and the text around them may be read aloud. */
  speakable: boolean;
}

/** Response: the indexes of the chosen options. */
export interface ChoosePrompt extends PartPromptBase {
  interaction: "choose";
  take: "one" | "three" | "any";
  options: ShownFace[];
}

/** Response: the indexes of the picked options. A number in `pieces` is an option. */
export interface PickPrompt extends PartPromptBase {
  interaction: "pick";
  pieces: Piece[];
  options: string[];
  count: number;
}

export type ShownBlank = { kind: "dropdown"; options: string[] } | { kind: "typed" };

/** Response: for each blank, its option's index, the typed text, or null. Table row n has blank n. */
export interface BlanksPrompt extends PartPromptBase {
  interaction: "blanks";
  pieces: Piece[];
  table?: { columns: string[]; rows: ShownFace[] };
  blanks: ShownBlank[];
}

/** Response: for each place in the row, its tile's index or null. */
export interface OrderPrompt extends PartPromptBase {
  interaction: "order";
  tiles: ShownFace[];
}

/** Response: for each tile, its target's index or null. Gaps and pairs hold one tile each. */
export interface PlacePrompt extends PartPromptBase {
  interaction: "place";
  layout: "gaps" | "groups" | "pairs";
  pieces: Piece[];
  targets: ShownFace[];
  tiles: ShownFace[];
}

export type PartPrompt = ChoosePrompt | PickPrompt | BlanksPrompt | OrderPrompt | PlacePrompt;

export interface Prompt {
  type: ProblemType;
  /** Passages, and whatever all the parts share. */
  items: ShownItem[];
  parts: PartPrompt[];
}

export type PartResponse = (number | string | null)[];
export type ProblemResponse = PartResponse[];

/** Where a typed answer first goes wrong; `index` equals the length when it stops too soon. */
export interface LetterSlip {
  blank: number;
  typed: string;
  index: number;
}

export interface PartFeedback {
  right: boolean;
  /** Wrongly chosen options (choose, pick), wrong blanks, or wrongly placed tiles (order, place). */
  wrongSpots: number[];
  reasons: string[];
  slips: LetterSlip[];
}

export type Verdict =
  | { status: "incomplete" | "overAnswered"; message: string }
  | { status: "right" | "wrong"; parts: PartFeedback[] };

export interface Solution {
  why: string;
  response: ProblemResponse;
}

export interface ShownDemoStep {
  tell: string;
  board: ShownItem[];
  reveals: { question: string; answer: string }[];
}

export interface WordCard {
  id: string;
  word: string;
  partOfSpeech: string;
  definition: string;
  examples: string[];
  picture?: ShownPicture;
  audioUrl: string;
}
