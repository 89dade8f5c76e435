import type { WeekSummary } from "@/lib/domain/assignments/week";
import { isNewStudent, type PastAward } from "@/lib/domain/rewards/awards";
import type { Db } from "../context";

/** What the organisation's earlier new students did; nothing for a learner who is no longer new. */
export async function findPastAwards(
  db: Db,
  organizationId: string,
  week: WeekSummary,
): Promise<PastAward[]> {
  if (!isNewStudent(week)) return [];
  const awards = await db.studentAward.findMany({
    where: { learner: { organizationId } },
    select: { period: true, subjects: true },
  });
  return awards as PastAward[];
}
