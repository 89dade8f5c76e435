/** Each problem type is one presentation of an interaction. */
export const INTERACTION_OF = {
  selection: "choose",
  multi_selection: "choose",
  dynamic_selection: "choose",
  collapsible_selection: "choose",
  vocabulary_selection: "choose",
  clickable_text: "pick",
  markdown_clickable_text: "pick",
  fill_in_the_blank: "blanks",
  table_with_dropdown: "blanks",
  vocabulary_spelling: "blanks",
  ordering: "order",
  unscramble_drag_drop: "order",
  vocabulary_unscrambling: "order",
  text_drag_drop: "place",
  text_drag_drop_small: "place",
  text_drag_and_sort: "place",
  multi_media_drag_drop: "place",
  pairing: "place",
} as const;

export type ProblemType = keyof typeof INTERACTION_OF;

export const PROBLEM_TYPES = Object.keys(INTERACTION_OF) as ProblemType[];

export const MULTI_SELECTION_COUNT = 3;

/** Running text with gaps: Markdown, or the index of the blank or target that stands there. */
export type Piece = string | number;

export const GENRES = ["story", "poem", "drama", "information", "argument"] as const;
export type Genre = (typeof GENRES)[number];

export function partLetter(index: number): string {
  return String.fromCharCode("A".charCodeAt(0) + index);
}
