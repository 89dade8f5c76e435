import { ENDING_WITHIN_DAYS, type LearnerFilter } from "@/lib/domain/access/learner-filters";
import { addDays, localDay } from "@/lib/domain/access/local-day";
import { isAdmin } from "@/lib/domain/access/roles";
import { DAY_MS } from "@/lib/domain/time";
import type { Context } from "../context";
import type { Prisma } from "../database/generated/client";

/** After this long, two learners with one name are taken to be two children. */
const DUPLICATE_DAYS = 30;

/** Narrows a list that is already in scope, so that a count and the list behind it agree. */
export async function learnerFilter(
  ctx: Context,
  filter: LearnerFilter,
): Promise<Prisma.UserWhereInput> {
  const enrolled = { archivedAt: null, role: { not: "test" } } as const;
  const today = localDay(ctx.now, ctx.actor.organization.timeZone);
  switch (filter) {
    case "all":
      return {};
    case "unplaced":
      return { ...enrolled, placedAt: null };
    case "ending":
      return {
        ...enrolled,
        subscriptionEnd: { gte: today, lte: addDays(today, ENDING_WITHIN_DAYS) },
      };
    case "duplicates":
      return { id: { in: await possibleDuplicates(ctx) } };
  }
}

/**
 * Namesakes at most a grade apart, made at different times, whom no student id tells apart. A teacher's
 * import cannot see a colleague's learners, so it is for an admin to notice these.
 */
async function possibleDuplicates({ db, actor, now }: Context): Promise<string[]> {
  if (!isAdmin(actor.role)) return [];
  const groups = await db.$queryRaw<{ ids: string[] }[]>`
    SELECT array_agg(id) AS ids FROM "User"
    WHERE role IN ('student', 'superStudent') AND "archivedAt" IS NULL
      AND (${actor.role === "admin"} OR "organizationId" = ${actor.organization.id})
    GROUP BY "organizationId", lower("firstName"), lower("lastName")
    HAVING max("createdAt") > min("createdAt")
      AND max("createdAt") > ${new Date(now.getTime() - DUPLICATE_DAYS * DAY_MS)}
      AND count(DISTINCT "externalId") < count(*)
      AND max("schoolGrade") - min("schoolGrade") <= 1`;
  return groups.flatMap(({ ids }) => ids);
}
