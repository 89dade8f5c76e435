import type { Speech } from "@/lib/client/speech";
import { plainText } from "@/lib/domain/problems/plain-text";
import type { Piece } from "@/lib/domain/problems/problem-types";
import type {
  PartPrompt,
  PlacePrompt,
  Prompt,
  ShownFace,
  ShownItem,
} from "@/lib/domain/problems/prompt";
import { reminderFor } from "./reminders";

export type Passage = Extract<ShownItem, { pages: unknown }>;

export function isPassage(item: ShownItem): item is Passage {
  return "pages" in item;
}

export function faceName(face: ShownFace): string {
  return plainText(face.text).replace(/_{3,}/g, "blank") || (face.picture?.label ?? "");
}

/** A picture alone is always named, since no reading is being tested by it. */
export function faceSpeech(face: ShownFace, speakable: boolean): string[] {
  if (!face.text) return face.picture ? [face.picture.label] : [];
  return speakable ? [face.text] : [];
}

/** A sorting box's label is an instruction, so it is spoken even where reading the cards is the skill. */
export function targetSpeech(part: PlacePrompt, target: ShownFace): string[] {
  return faceSpeech(target, part.speakable || part.layout === "groups");
}

export function itemSpeech(item: ShownItem): Speech[] {
  if (item.kind === "audio_only") return [{ url: item.audioUrl }];
  if (item.kind === "image_zoom" || !item.speakable) return [];
  return isPassage(item) ? [item.title, ...item.pages.map((page) => page.text)] : [item.text];
}

/** The running text of a part, with what can be picked in place and its gaps as blanks. */
export function sentenceSpeech(part: PartPrompt): string[] {
  if (!("pieces" in part) || !part.speakable) return [];
  if (part.pieces.every((piece) => typeof piece === "number") && part.interaction !== "pick") {
    return [];
  }
  const say = (piece: Piece): string => {
    if (typeof piece === "string") return piece;
    return part.interaction === "pick" ? (part.options[piece] ?? "") : "___";
  };
  return [part.pieces.map(say).join("")];
}

export function choicesSpeech(part: PartPrompt): string[] {
  const sayAll = (faces: ShownFace[]): string[] => [
    ...new Set(faces.flatMap((face) => faceSpeech(face, part.speakable))),
  ];
  switch (part.interaction) {
    case "choose":
      return sayAll(part.options);
    case "pick":
      return [];
    case "order":
      return part.type === "vocabulary_unscrambling" ? [] : sayAll(part.tiles);
    case "place":
      return [
        ...new Set([
          ...part.targets.flatMap((target) => targetSpeech(part, target)),
          ...sayAll(part.tiles),
        ]),
      ];
    case "blanks": {
      const options = part.blanks.flatMap((blank) => ("options" in blank ? blank.options : []));
      return sayAll([...(part.table?.rows ?? []), ...options.map((text) => ({ text }))]);
    }
  }
}

/** How many to choose must be heard. How to move tiles would be tiresome on every problem. */
function reminderSpeech(part: PartPrompt): string[] {
  const reminder = part.interaction === "choose" && part.take !== "one" && reminderFor(part);
  return reminder ? [reminder] : [];
}

/** What plays by itself: everything for a child who cannot read, and otherwise only dictation. */
export function openingNarration(prompt: Prompt, preReader: boolean): Speech[] {
  if (!preReader) {
    const dictation = prompt.type === "vocabulary_spelling" ? (prompt.parts[0]?.items ?? []) : [];
    return dictation.filter((item) => item.kind === "audio_only").flatMap(itemSpeech);
  }
  return [
    ...prompt.items.flatMap(itemSpeech),
    ...prompt.parts.flatMap((part) => [
      part.ask,
      ...part.items.flatMap(itemSpeech),
      ...sentenceSpeech(part),
      ...choicesSpeech(part),
      ...reminderSpeech(part),
    ]),
  ];
}
