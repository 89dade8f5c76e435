import type { LearnerFilter } from "@/lib/domain/access/learner-filters";
import { localDay } from "@/lib/domain/access/local-day";
import { MANAGER_ROLES, TEACHER_ROLES } from "@/lib/domain/access/roles";
import { FULL_POINTS } from "@/lib/domain/assignments/week";
import type { ClassLine, Overview } from "@/lib/domain/reports/overview";
import { totalsOf } from "@/lib/domain/reports/week-report";
import { classScope } from "../access/class-scope";
import { requireAccess } from "../access/require-access";
import { learnerScope, organizationScope } from "../access/scope";
import type { Context } from "../context";
import type { Prisma } from "../database/generated/client";
import { learnerFilter } from "../manage/learner-filters";

const CLASSES_SHOWN = 20;

/** Each learner's own present week, whatever their time zone. */
const openWeek = (now: Date): Prisma.WeekWhereInput => ({ closedAt: null, endsAt: { gt: now } });

async function listClassLines({ db, actor, now }: Context): Promise<ClassLine[]> {
  const learner = { archivedAt: null, ...learnerScope(actor) };
  const classes = await db.class.findMany({
    where: { archivedAt: null, ...classScope(actor) },
    select: {
      ...{ id: true, name: true, organization: { select: { name: true } } },
      members: { where: { learner }, select: { learnerId: true } },
    },
    orderBy: [{ name: "asc" }, { id: "asc" }],
    take: CLASSES_SHOWN,
  });
  const idsIn = ({ members }: (typeof classes)[number]): string[] =>
    members.map(({ learnerId }) => learnerId);
  const weeks = await db.week.findMany({
    where: { ...openWeek(now), learnerId: { in: classes.flatMap(idsIn) } },
    select: {
      ...{ learnerId: true, kind: true, points: true, seconds: true },
      ...{ firstTries: true, firstTriesRight: true },
    },
  });
  return classes.map((each) => {
    const ids = new Set(idsIn(each));
    const totals = totalsOf(weeks.filter(({ learnerId }) => ids.has(learnerId)));
    return {
      id: each.id,
      name: each.name,
      organization: each.organization.name,
      learners: ids.size,
      ...totals,
    };
  });
}

export async function getOverview(ctx: Context): Promise<Overview> {
  const { db, actor, now } = ctx;
  requireAccess(actor, { roles: MANAGER_ROLES });
  const today = localDay(now, actor.organization.timeZone);
  const current = { archivedAt: null, ...learnerScope(actor) };
  const learner = { ...current, role: { not: "test" } } as const;
  const countUsers = (where: Prisma.UserWhereInput): Promise<number> => db.user.count({ where });
  const countWeeks = (where: Prisma.WeekWhereInput): Promise<number> =>
    db.week.count({ where: { ...where, ...openWeek(now), learner } });
  const countListed = async (filter: LearnerFilter): Promise<number> =>
    countUsers({ ...current, ...(await learnerFilter(ctx, filter)) });
  return {
    learners: await countUsers(learner),
    unplaced: await countListed("unplaced"),
    ending: await countListed("ending"),
    duplicates: await countListed("duplicates"),
    trials: await countUsers({ ...current, role: "test", subscriptionEnd: { gte: today } }),
    teachers: await countUsers({
      ...organizationScope(actor),
      role: { in: [...TEACHER_ROLES] },
      archivedAt: null,
    }),
    practiced: await countWeeks({ seconds: { gt: 0 } }),
    finished: await countWeeks({ points: { gte: FULL_POINTS } }),
    classCount: await db.class.count({ where: { archivedAt: null, ...classScope(actor) } }),
    classes: await listClassLines(ctx),
  };
}
