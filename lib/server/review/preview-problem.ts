import { buildPrompt, type MediaLinks } from "@/lib/domain/problems/build-prompt";
import { markProblem } from "@/lib/domain/problems/mark-problem";
import { rightResponse } from "@/lib/domain/problems/model-responses";
import type { ProblemPreview } from "@/lib/domain/problems/preview";
import type { Problem } from "@/lib/domain/problems/problem";
import type { ProblemResponse, Verdict } from "@/lib/domain/problems/prompt";
import { shuffleProblem } from "@/lib/domain/problems/shuffle-problem";

// A preview is always shuffled the same way, so checking an answer needs nothing stored.

export function previewProblem(written: Problem, media: MediaLinks): ProblemPreview {
  const problem = shuffleProblem(written, written.id);
  return {
    prompt: buildPrompt(problem, media),
    answer: rightResponse(problem),
    hints: problem.hints,
    why: problem.why,
  };
}

export function markPreview(problem: Problem, response: ProblemResponse): Verdict {
  return markProblem(shuffleProblem(problem, problem.id), response);
}
