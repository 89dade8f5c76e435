// What a child who cannot read is told to do next. Each names its button by color or picture.
import { whyUnmarkable } from "@/lib/domain/problems/completeness";
import type { PartPrompt, ProblemResponse, Prompt } from "@/lib/domain/problems/prompt";

export const GO_ON_CUE = "Tap the green button to go on.";
export const SUBMIT_CUE = "Tap the check mark when you are ready.";

function howToAnswer(part: PartPrompt): string {
  switch (part.interaction) {
    case "choose":
      return part.take === "one" ? "Tap your answer." : "Tap each of your answers.";
    case "pick":
      return part.count === 1 ? "Tap your answer." : `Tap ${part.count} answers.`;
    case "blanks":
      return "Tap each empty box, and give your answer.";
    case "order":
      return part.type === "ordering"
        ? "Tap two cards to make them trade places."
        : "Tap the cards in order.";
    case "place":
      return part.targets.length === 1
        ? "Tap the card that goes in the empty box."
        : "Tap a card. Then tap the box where it goes.";
  }
}

/** How to work the first part that is not answered yet, or else how to hand the answer in. */
export function answerCue(prompt: Prompt, response: ProblemResponse): string {
  const waiting = prompt.parts.find((part, index) =>
    whyUnmarkable({ ...prompt, parts: [part] }, [response[index] ?? []]),
  );
  return waiting ? howToAnswer(waiting) : SUBMIT_CUE;
}

export function retryCue(canReveal: boolean): string {
  return canReveal ? "Try again, or tap the eye to see the answer." : "Try a different answer.";
}
