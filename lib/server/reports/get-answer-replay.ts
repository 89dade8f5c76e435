import { STAFF } from "@/lib/domain/access/routes";
import { buildPrompt } from "@/lib/domain/problems/build-prompt";
import { solutionOf } from "@/lib/domain/problems/model-responses";
import { plainText } from "@/lib/domain/problems/plain-text";
import type { ProblemResponse } from "@/lib/domain/problems/prompt";
import { shuffleProblem } from "@/lib/domain/problems/shuffle-problem";
import { type AnswerAddress, type AnswerReplay, feedbackOn } from "@/lib/domain/reports/answers";
import { requireAccess } from "../access/require-access";
import { learnerScope } from "../access/scope";
import type { Context } from "../context";
import { problemVersion } from "../course/problem-versions";
import { notFound } from "../errors";
import { mediaLinks } from "../media/media-links";
import { findSkill } from "./get-week-report";

/** A problem in the version and the order in which the learner met it, with all they did on it. */
export async function getAnswerReplay(
  { db, actor }: Context,
  { learnerId, sessionId, slot }: AnswerAddress,
): Promise<AnswerReplay> {
  requireAccess(actor, STAFF);
  const session = await db.practiceSession.findFirst({
    where: { id: sessionId, learnerId, learner: learnerScope(actor) },
    select: {
      ...{ kind: true, grade: true },
      steps: { where: { slot }, orderBy: [{ createdAt: "asc" }, { number: "asc" }] },
    },
  });
  const answers = session?.steps.filter(({ kind }) => kind === "answer") ?? [];
  const [first] = answers;
  if (!session || !first) throw notFound("Answer");

  const shown = shuffleProblem(await problemVersion(db, first.problemHash), first.seed);
  const solution = solutionOf(shown);
  return {
    skill: findSkill(first.skillId) ?? null,
    grade: session.grade,
    kind: session.kind,
    assisted: first.assisted,
    prompt: buildPrompt(shown, await mediaLinks(db)),
    tries: answers.map((answer) => {
      const response = answer.response as ProblemResponse;
      return { response, right: answer.right === true, feedback: feedbackOn(shown, response) };
    }),
    key: { ...solution, feedback: feedbackOn(shown, solution.response) },
    steps: session.steps.map(({ kind, number, given, right, seconds }) => ({
      text: {
        answer: `Try ${number}: ${given}`,
        hint: `Took hint ${number}: ${plainText(shown.hints[number - 1] ?? "")}`,
        solution: "Asked for the solution",
      }[kind],
      right,
      seconds,
    })),
    answeredAt: first.createdAt,
  };
}
