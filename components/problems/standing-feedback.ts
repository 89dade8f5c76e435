import type { PartFeedback, Prompt, ProblemResponse } from "@/lib/domain/problems/prompt";
import { placementOf } from "./tiles/placement";

/** The marks that still hold once the learner has started to change a marked response. */
export function standingFeedback(
  prompt: Prompt,
  feedback: PartFeedback[],
  marked: ProblemResponse,
  current: ProblemResponse,
): PartFeedback[] {
  return feedback.map((verdict, index) => {
    const part = prompt.parts[index];
    const [before = [], after = []] = [marked[index], current[index]];
    if (!part || JSON.stringify(before) === JSON.stringify(after)) return verdict;
    // A wrong option stays wrong, chosen or not.
    if ("options" in part) return { ...verdict, right: false };
    const [was, is] =
      "tiles" in part ? [placementOf(part, before), placementOf(part, after)] : [before, after];
    const wrongSpots = verdict.wrongSpots.filter((spot) => was[spot] === is[spot]);
    return { ...verdict, right: false, wrongSpots };
  });
}
