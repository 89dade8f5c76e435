import type { PartPrompt } from "@/lib/domain/problems/prompt";

/** How to work a problem whose controls do not speak for themselves. */
export function reminderFor(part: PartPrompt): string | null {
  if (part.interaction === "choose" && part.take !== "one") {
    return part.take === "three" ? "Choose exactly 3 answers." : "Choose ALL correct answers.";
  }
  switch (part.type) {
    case "dynamic_selection":
      return "Click each option to try it in the sentence.";
    case "collapsible_selection":
      return "Click all options to read each one in full.";
    case "vocabulary_unscrambling":
      return "Drag the letters to the bottom row, or tap them in order.";
    case "unscramble_drag_drop":
      return "Drag the tiles to the bottom row, or tap them in order.";
    case "ordering":
      return "Drag a line, or tap two lines, to swap them.";
    default:
      if (part.interaction !== "place") return null;
      return part.targets.length === 1
        ? "Drag a tile into the gap, or tap it."
        : "Drag each tile, or tap it and then tap where it goes.";
  }
}
