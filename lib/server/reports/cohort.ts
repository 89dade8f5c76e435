import { type LocalDay, localDay } from "@/lib/domain/access/local-day";
import { STAFF } from "@/lib/domain/access/routes";
import { mondayOf } from "@/lib/domain/assignments/calendar";
import { byName } from "@/lib/domain/classes/names";
import { learnerName } from "@/lib/domain/placement/words";
import type { ReportLearner } from "@/lib/domain/reports/week-report";
import { BY_NAME, learnersOfClass, type ScopedClass } from "../access/class-scope";
import { requireAccess } from "../access/require-access";
import { learnerScope } from "../access/scope";
import type { Actor, Context } from "../context";
import type { Prisma } from "../database/generated/client";
import { catchUpWeeks } from "../weeks/sweep-weeks";
import { findWeekSummaries, type LearnerWeek } from "../weeks/week-store";

/** The learners that a report is about. Every report starts from one, so scope is checked here. */
export interface Cohort {
  organizationId: string;
  timeZone: string;
  today: LocalDay;
  thisMonday: LocalDay;
  firstMonday: LocalDay;
  /** By name. */
  learners: ReportLearner[];
}

async function findCohort(
  { db, actor, now }: Context,
  { id: organizationId, timeZone }: { id: string; timeZone: string },
  where: Prisma.UserWhereInput,
): Promise<Cohort> {
  requireAccess(actor, STAFF);
  const users = await db.user.findMany({
    where: { ...where, ...learnerScope(actor) },
    select: {
      ...{ id: true, firstName: true, lastName: true, username: true, schoolGrade: true },
      ...{ placedAt: true, lastActiveAt: true, createdAt: true },
    },
    orderBy: BY_NAME,
  });
  const first = Math.min(now.getTime(), ...users.map(({ createdAt }) => createdAt.getTime()));
  return {
    ...{ organizationId, timeZone, today: localDay(now, timeZone) },
    thisMonday: mondayOf(now, timeZone),
    firstMonday: mondayOf(new Date(first), timeZone),
    learners: users.sort(byName).map(({ placedAt, lastActiveAt, createdAt: _, ...user }) => ({
      ...user,
      name: learnerName(user),
      placed: placedAt !== null,
      lastActive: lastActiveAt && localDay(lastActiveAt, timeZone),
    })),
  };
}

export function classCohort(ctx: Context, { id, organization }: ScopedClass): Promise<Cohort> {
  return findCohort(ctx, organization, learnersOfClass(ctx.actor, id));
}

export function learnerCohort(ctx: Context, { id, organization }: Actor): Promise<Cohort> {
  return findCohort(ctx, organization, { id });
}

/** An account manager's enrolled learners, whether or not they are in a class. */
export function managedCohort(ctx: Context): Promise<Cohort> {
  return findCohort(ctx, ctx.actor.organization, { archivedAt: null, role: { not: "test" } });
}

export function idsOf({ learners }: Cohort): string[] {
  return learners.map(({ id }) => id);
}

/** Oldest first. If the sweep has not yet opened this week for someone, that is done first. */
export async function findCohortWeeks(
  ctx: Context,
  cohort: Cohort,
  mondays: LocalDay[],
): Promise<LearnerWeek[]> {
  const where = { learnerId: { in: idsOf(cohort) }, monday: { in: mondays } };
  const weeks = await findWeekSummaries(ctx.db, where);
  const opened = weeks.filter(({ monday }) => monday === cohort.thisMonday).length;
  const placed = cohort.learners.filter((learner) => learner.placed).length;
  if (!mondays.includes(cohort.thisMonday) || opened >= placed) return weeks;
  await catchUpWeeks(ctx, { learnerId: where.learnerId });
  return findWeekSummaries(ctx.db, where);
}
