import type { Face, Item, Part, Picture, Problem, Silenced } from "./problem";
import type { PartPrompt, Prompt, ShownFace, ShownItem, ShownPicture } from "./prompt";

/** Turns a picture's name or words to speak into an address that gives neither away. */
export interface MediaLinks {
  picture(source: string): string;
  speech(text: string): string;
}

/** Copies field by field, so a field added to a problem stays on the server until it is named here. */
export function buildPrompt(problem: Problem, media: MediaLinks): Prompt {
  return {
    type: problem.type,
    items: problem.items.map((item) => showItem(item, media, problem.silent)),
    parts: problem.parts.map((part) => showPart(part, media, problem.silent)),
  };
}

export function showPicture(picture: Picture, media: MediaLinks): ShownPicture {
  const shown = { url: media.picture(picture.source), label: picture.label };
  return picture.source.startsWith("figure/") ? { ...shown, figure: true } : shown;
}

export function showItem(item: Item, media: MediaLinks, silent: Silenced[] = []): ShownItem {
  const showAll = (pictures: Picture[]): ShownPicture[] =>
    pictures.map((picture) => showPicture(picture, media));
  switch (item.kind) {
    case "markdown":
    case "dynamic_markdown":
      return { kind: item.kind, text: item.text, speakable: !silent.includes("text") };
    case "scrolltext":
    case "flipbook":
      return {
        kind: item.kind,
        title: item.title,
        genre: item.genre,
        pages: item.pages.map((page) => ({ text: page.text, pictures: showAll(page.pictures) })),
        speakable: !silent.includes("passage"),
      };
    case "image_zoom":
      return { kind: item.kind, pictures: showAll(item.pictures) };
    case "audio_only":
      return { kind: item.kind, audioUrl: media.speech(item.speech) };
  }
}

function showPart(part: Part, media: MediaLinks, silent: Silenced[]): PartPrompt {
  const showFace = ({ text, picture }: Face): ShownFace =>
    picture ? { text, picture: showPicture(picture, media) } : { text };
  const base = {
    type: part.type,
    ask: part.ask,
    items: part.items.map((item) => showItem(item, media, silent)),
    speakable: !silent.includes("options"),
  };
  switch (part.interaction) {
    case "choose":
      return {
        interaction: "choose",
        take: part.take,
        options: part.options.map(showFace),
        ...base,
      };
    case "pick":
      return {
        interaction: "pick",
        pieces: part.pieces,
        options: part.options.map((option) => option.text),
        count: part.options.filter((option) => option.correct).length,
        ...base,
      };
    case "blanks":
      return {
        interaction: "blanks",
        pieces: part.pieces,
        table: part.table && { columns: part.table.columns, rows: part.table.rows.map(showFace) },
        blanks: part.blanks.map((blank) =>
          blank.kind === "typed"
            ? { kind: "typed" }
            : { kind: "dropdown", options: blank.options.map((option) => option.text) },
        ),
        ...base,
      };
    case "order":
      return { interaction: "order", tiles: part.tiles.map(showFace), ...base };
    case "place":
      return {
        interaction: "place",
        layout: part.layout,
        pieces: part.pieces,
        targets: part.targets.map(showFace),
        tiles: part.tiles.map(showFace),
        ...base,
      };
  }
}
