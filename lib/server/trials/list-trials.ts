import { localDay } from "@/lib/domain/access/local-day";
import { STAFF_ROLES } from "@/lib/domain/access/roles";
import type { TrialRow } from "@/lib/domain/placement/views";
import { learnerName } from "@/lib/domain/placement/words";
import { requireAccess } from "../access/require-access";
import { learnerScope } from "../access/scope";
import type { Context } from "../context";
import { standingsFrom } from "../placement/load-standings";
import { COUNTING, OLDEST_FIRST } from "../placement/test-store";

const TRIALS_PER_PAGE = 20;

/** The actor's trials that are not enrolled yet, newest first. */
export async function listTrials(
  { db, actor, now }: Context,
  page: number,
): Promise<{ trials: TrialRow[]; pageCount: number }> {
  requireAccess(actor, { roles: STAFF_ROLES, toggle: "getTestAccount" });
  const where = { role: "test", archivedAt: null, ...learnerScope(actor) } as const;
  const users = await db.user.findMany({
    where,
    include: {
      placementTests: { where: COUNTING, omit: { progress: true }, orderBy: OLDEST_FIRST },
    },
    orderBy: [{ createdAt: "desc" }, { id: "desc" }],
    skip: (page - 1) * TRIALS_PER_PAGE,
    take: TRIALS_PER_PAGE,
  });
  const today = localDay(now, actor.organization.timeZone);
  const trials = users.map((user) => ({
    id: user.id,
    name: learnerName(user),
    username: user.username,
    schoolGrade: user.schoolGrade,
    lastDay: user.subscriptionEnd,
    expired: user.subscriptionEnd !== null && user.subscriptionEnd < today,
    standings: standingsFrom(user.placementTests, user.schoolGrade ?? 0),
  }));
  return { trials, pageCount: Math.ceil((await db.user.count({ where })) / TRIALS_PER_PAGE) };
}
