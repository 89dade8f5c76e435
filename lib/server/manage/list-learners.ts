import type { LearnerLine } from "@/lib/domain/access/learner-account";
import type { LearnerFilter } from "@/lib/domain/access/learner-filters";
import { localDay } from "@/lib/domain/access/local-day";
import { STAFF } from "@/lib/domain/access/routes";
import { expiryReminder, findLapse } from "@/lib/domain/access/standing";
import { fullName } from "@/lib/domain/classes/names";
import { BY_NAME, classScope } from "../access/class-scope";
import { requireAccess } from "../access/require-access";
import { learnerScope, namedLike } from "../access/scope";
import { toActor } from "../access/to-actor";
import type { Context } from "../context";
import { learnerFilter } from "./learner-filters";

const PAGE_SIZE = 50;

export interface LearnerList {
  lines: LearnerLine[];
  total: number;
  pageCount: number;
}

/** Every learner in the actor's scope, in a class or not. Archived ones come last. */
export async function listLearners(
  ctx: Context,
  { search, filter, page }: { search: string; filter: LearnerFilter; page: number },
): Promise<LearnerList> {
  const { db, actor, now } = ctx;
  requireAccess(actor, STAFF);
  const names = search.split(/\s+/).slice(0, 4).map(namedLike);
  const where = { AND: [learnerScope(actor), await learnerFilter(ctx, filter), ...names] };
  const total = await db.user.count({ where });
  const users = await db.user.findMany({
    where,
    include: {
      organization: true,
      freezes: true,
      memberships: {
        where: { class: { archivedAt: null, ...classScope(actor) } },
        select: { class: { select: { name: true } } },
      },
    },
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
      classNames: user.memberships.map((each) => each.class.name).sort(),
      placed: user.placedAt !== null,
      subscriptionEnd: learner.subscription.end,
      endsSoon: expiryReminder(learner, today) !== null,
      lapse: user.archivedAt
        ? "archived"
        : (findLapse(learner.subscription, user.freezes, today)?.kind ?? null),
    };
  });
  return { lines, total, pageCount: Math.ceil(total / PAGE_SIZE) };
}
