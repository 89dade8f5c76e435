import { MISTAKE_DAYS, mostCommon, type SkillMistakes } from "@/lib/domain/reports/answers";
import { DAY_MS } from "@/lib/domain/time";
import type { Context } from "../context";
import { describeAnswers, findFirstAnswers } from "./answer-store";
import { type Cohort, idsOf } from "./cohort";

export interface MistakeSearch {
  skillId: string;
  /** Whose own answers to list. The most common one is always the whole cohort's. */
  learnerIds: string[];
}

/** One result for each search, from the wrong first tries of the last few weeks. */
export async function findMistakes(
  { db, now }: Context,
  cohort: Cohort,
  searches: MistakeSearch[],
  eachLearner: number,
): Promise<SkillMistakes[]> {
  if (searches.length === 0) return [];
  const wrong = await findFirstAnswers(db, {
    learnerId: { in: idsOf(cohort) },
    skillId: { in: searches.map(({ skillId }) => skillId) },
    createdAt: { gte: new Date(now.getTime() - MISTAKE_DAYS * DAY_MS) },
    right: false,
  });
  const chosen = searches.flatMap(({ skillId, learnerIds }) => {
    const ofSkill = wrong.filter((answer) => answer.skillId === skillId);
    const latest = learnerIds.flatMap((id) =>
      ofSkill.filter(({ learnerId }) => learnerId === id).slice(0, eachLearner),
    );
    const common = mostCommon(ofSkill);
    return [...(common ? [common] : []), ...latest.map((answer) => ({ ...answer, learners: 1 }))];
  });
  const lines = await describeAnswers(db, chosen);
  return searches.map(({ skillId }) => {
    const ofSkill = lines.filter((line) => line.skillId === skillId);
    return {
      common: ofSkill.find(({ learners }) => learners > 1) ?? null,
      latest: ofSkill.filter(({ learners }) => learners === 1),
    };
  });
}
