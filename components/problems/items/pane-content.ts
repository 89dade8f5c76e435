import type { Prompt, ShownItem, ShownPicture } from "@/lib/domain/problems/prompt";
import { isPassage, type Passage } from "../narration";

type Figure = Extract<ShownItem, { kind: "image_zoom" }>;

export interface PaneContent {
  passages: Passage[];
  /** A chart or map that has the pane to itself, and so is large enough to read. */
  pictures: ShownPicture[];
  /** The item that the pane has taken over from the question. */
  taken?: Figure;
}

function isFigure(item: ShownItem): item is Figure {
  return item.kind === "image_zoom" && item.pictures.some((picture) => picture.figure);
}

/** What goes in the pane beside the question. */
export function paneContent({ items, parts }: Prompt): PaneContent {
  const passages = items.filter(isPassage);
  const [passage] = passages;
  if (!passage) {
    const own = parts.length === 1 ? parts.flatMap((part) => part.items) : [];
    const taken = [...items, ...own].find(isFigure);
    return { passages, pictures: taken?.pictures ?? [], taken };
  }

  // Several parts leave no room for their shared figure, so it illustrates the passage.
  const taken = items.find(isFigure);
  if (!taken || passages.length > 1 || passage.kind === "flipbook")
    return { passages, pictures: [] };
  const pages = passage.pages.map((page) => ({
    ...page,
    pictures: [...page.pictures.filter((picture) => picture.figure), ...taken.pictures],
  }));
  return { passages: [{ ...passage, pages }], pictures: [], taken };
}
