import type { LearnerLine } from "@/lib/domain/access/learner-account";
import { localDay } from "@/lib/domain/access/local-day";
import { STAFF } from "@/lib/domain/access/routes";
import { expiryReminder, findLapse } from "@/lib/domain/access/standing";
import { fullName } from "@/lib/domain/classes/names";
import { BY_NAME } from "../access/class-scope";
import { requireAccess } from "../access/require-access";
import { learnerScope, namedLike } from "../access/scope";
import { toActor } from "../access/to-actor";
import type { Context } from "../context";

const PAGE_SIZE = 50;

export interface LearnerList {
  lines: LearnerLine[];
  total: number;
  pageCount: number;
}

/** Every learner in the actor's scope, in a class or not. Archived ones come last. */
export async function listLearners(
  { db, actor, now }: Context,
  search: string,
  page: number,
): Promise<LearnerList> {
  requireAccess(actor, STAFF);
  const where = { AND: [learnerScope(actor), ...search.split(/\s+/).slice(0, 4).map(namedLike)] };
  const total = await db.user.count({ where });
  const users = await db.user.findMany({
    where,
    include: { organization: true, freezes: true },
    orderBy: [{ archivedAt: { sort: "desc", nulls: "first" } }, ...BY_NAME],
    skip: (page - 1) * PAGE_SIZE,
    take: PAGE_SIZE,
  });
  const lines = users.map((user): LearnerLine => {
    const learner = toActor(user);
    const today = localDay(now, user.organization.timeZone);
    return {
      id: user.id,
      name: fullName(user),
      username: user.username,
      role: user.role,
      schoolGrade: user.schoolGrade,
      organizationName: user.organization.name,
      subscriptionEnd: learner.subscription.end,
      endsSoon: expiryReminder(learner, today) !== null,
      lapse: user.archivedAt
        ? "archived"
        : (findLapse(learner.subscription, user.freezes, today)?.kind ?? null),
    };
  });
  return { lines, total, pageCount: Math.ceil(total / PAGE_SIZE) };
}
