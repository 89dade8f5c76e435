import type { LocalDay } from "@/lib/domain/access/local-day";
import { FULL_POINTS } from "@/lib/domain/assignments/week";
import { winnerTokens } from "@/lib/domain/rewards/tokens";
import type { Db } from "../context";
import { findWeekSummaries } from "../weeks/week-store";

/**
 * Run it in the transaction that closes any week of this Monday. Points are final once the week is
 * over, so the others need not be closed yet. Only the first caller pays.
 */
export async function payWinners(db: Db, organizationId: string, monday: LocalDay): Promise<void> {
  const draw = await db.winnerDraw.createMany({
    data: { organizationId, monday },
    skipDuplicates: true,
  });
  if (draw.count === 0) return;
  const weeks = await findWeekSummaries(db, {
    monday,
    points: { gte: FULL_POINTS },
    learner: { organizationId, archivedAt: null },
  });
  const data = winnerTokens(weeks).map(([{ learnerId }, entry]) => ({ learnerId, ...entry }));
  await db.tokenEntry.createMany({ data, skipDuplicates: true });
}
