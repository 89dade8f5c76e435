import { type AnswerLine, answerLine, type StoredAnswer } from "@/lib/domain/reports/answers";
import type { Db } from "../context";
import { preloadProblemVersions, problemVersion } from "../course/problem-versions";
import type { Prisma } from "../database/generated/client";

/** First tries, newest first. */
export async function findFirstAnswers(
  db: Db,
  where: Prisma.PracticeStepWhereInput,
  range: { skip?: number; take?: number } = {},
): Promise<StoredAnswer[]> {
  const steps = await db.practiceStep.findMany({
    where: { ...where, kind: "answer", number: 1 },
    omit: { kind: true, number: true, problemId: true, assisted: true },
    orderBy: [{ createdAt: "desc" }, { sessionId: "desc" }, { slot: "desc" }],
    ...range,
  });
  // An answer, unlike a hint, always has its response and its mark.
  return steps as StoredAnswer[];
}

export async function describeAnswers<A extends StoredAnswer>(
  db: Db,
  answers: A[],
): Promise<(A & AnswerLine)[]> {
  await preloadProblemVersions(
    db,
    answers.map(({ problemHash }) => problemHash),
  );
  return Promise.all(
    answers.map(async (answer) => ({
      ...answer,
      ...answerLine(answer, await problemVersion(db, answer.problemHash)),
    })),
  );
}
