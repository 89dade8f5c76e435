import type { AnswerFilter, AnswerRow } from "@/lib/domain/reports/answers";
import type { Context } from "../context";
import { describeAnswers, findFirstAnswers } from "./answer-store";
import { type Cohort, idsOf } from "./cohort";
import { findSkill } from "./get-week-report";

/** A page of first tries, newest first. Nothing counts them all, which would read the whole history. */
export async function listAnswers(
  { db }: Context,
  cohort: Cohort,
  { wrongOnly, skillId }: AnswerFilter,
  { page = 1, size }: { page?: number; size: number },
): Promise<{ rows: AnswerRow[]; hasMore: boolean }> {
  const answers = await findFirstAnswers(
    db,
    { learnerId: { in: idsOf(cohort) }, skillId, right: wrongOnly ? false : undefined },
    { skip: (page - 1) * size, take: size + 1 },
  );
  const lines = await describeAnswers(db, answers.slice(0, size));
  return {
    rows: lines.map((line) => ({ ...line, skill: findSkill(line.skillId) ?? null })),
    hasMore: answers.length > size,
  };
}
