import type { ProblemResponse, Prompt } from "./prompt";

/** A problem as staff see it, with its key. */
export interface ProblemPreview {
  prompt: Prompt;
  answer: ProblemResponse;
  hints: string[];
  why: string;
}
