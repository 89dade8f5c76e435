import type { SessionKind } from "../practice/session";
import { describeQuestion, describeResponse } from "../problems/describe";
import { ABOUT_MARKS, markProblem } from "../problems/mark-problem";
import { rightResponse } from "../problems/model-responses";
import { plainText } from "../problems/plain-text";
import type { Problem } from "../problems/problem";
import type { PartFeedback, Prompt, ProblemResponse } from "../problems/prompt";
import { shuffleProblem } from "../problems/shuffle-problem";
import type { SkillRef } from "./needs";

/** How far back reports look for wrong answers. */
export const MISTAKE_DAYS = 28;

/** One problem of one session. */
export interface AnswerAddress {
  learnerId: string;
  sessionId: string;
  slot: number;
}

export interface StoredAnswer extends AnswerAddress {
  skillId: string;
  problemHash: string;
  seed: number;
  response: ProblemResponse;
  given: string;
  right: boolean;
  seconds: number;
  createdAt: Date;
}

export interface AnswerLine extends StoredAnswer {
  question: string;
  key: string;
  /** Why a wrong answer is wrong, where the problem says. */
  reason: string | null;
}

export interface AnswerRow extends AnswerLine {
  /** Null once the skill has left the course. */
  skill: SkillRef | null;
}

export interface AnswerFilter {
  wrongOnly?: boolean;
  skillId?: string;
}

export interface SkillMistakes {
  /** The one that most learners of the class gave, if any two agreed. */
  common: (AnswerLine & { learners: number }) | null;
  /** Newest first. */
  latest: AnswerLine[];
}

export interface AnswerReplay {
  skill: SkillRef | null;
  grade: number;
  kind: SessionKind;
  assisted: boolean;
  prompt: Prompt;
  tries: { response: ProblemResponse; right: boolean; feedback: PartFeedback[] }[];
  key: { response: ProblemResponse; feedback: PartFeedback[]; why: string };
  /** Everything that the learner did on the problem, in order. */
  steps: { text: string; right: boolean | null; seconds: number }[];
  answeredAt: Date;
}

export function feedbackOn(shown: Problem, response: ProblemResponse): PartFeedback[] {
  const verdict = markProblem(shown, response);
  return "parts" in verdict ? verdict.parts : [];
}

export function answerLine(answer: StoredAnswer, problem: Problem): AnswerLine {
  const shown = shuffleProblem(problem, answer.seed);
  const reason = feedbackOn(shown, answer.response)
    .flatMap((part) => part.reasons)
    .find((told) => !Object.values(ABOUT_MARKS).includes(told));
  return {
    ...answer,
    question: describeQuestion(shown, "report").replace(/\n+/g, "\n"),
    given: describeResponse(shown, answer.response, "report"),
    key: describeResponse(shown, rightResponse(shown), "report"),
    reason: reason ? plainText(reason) : null,
  };
}

/** Counts learners, not answers: one child's habit is not the class's mistake. Ties go to the first. */
export function mostCommon<A extends Pick<StoredAnswer, "learnerId" | "problemHash" | "given">>(
  mistakes: A[],
): (A & { learners: number }) | null {
  const tallies = new Map<string, { first: A; learnerIds: Set<string> }>();
  for (const mistake of mistakes) {
    const key = `${mistake.problemHash} ${mistake.given}`;
    const tally = tallies.get(key) ?? { first: mistake, learnerIds: new Set<string>() };
    tally.learnerIds.add(mistake.learnerId);
    tallies.set(key, tally);
  }
  const [top] = [...tallies.values()].sort((a, b) => b.learnerIds.size - a.learnerIds.size);
  return top && top.learnerIds.size > 1 ? { ...top.first, learners: top.learnerIds.size } : null;
}
