import { DateTime } from "luxon";
import { addDays, localDay } from "@/lib/domain/access/local-day";
import { MEMBER_ROLES, STAFF_ROLES } from "@/lib/domain/access/roles";
import type { Rule } from "@/lib/domain/access/rule";
import {
  type ActivityRow,
  believableSeconds,
  type DailyTotal,
  type DayRange,
  rangeFault,
} from "@/lib/domain/activity/activity";
import { startOfDay } from "@/lib/domain/assignments/calendar";
import { fullName } from "@/lib/domain/classes/names";
import { requireAccess } from "../access/require-access";
import { visibleUsers } from "../access/scope";
import { findActor } from "../access/to-actor";
import type { Context } from "../context";
import { currentCourse } from "../course/current-course";
import { badRequest, notFound } from "../errors";
import { filteredUsers } from "./list-users";

export const MAY_SEE_OWN_ACTIVITY: Rule = { roles: MEMBER_ROLES, toggle: "yourActivity" };
const MAY_SEE_OTHERS_ACTIVITY: Rule = { roles: STAFF_ROLES, toggle: "userActivityReport" };

function instants(range: DayRange, now: Date, timeZone: string): { gte: Date; lt: Date } {
  const fault = rangeFault(range, localDay(now, timeZone));
  if (fault) throw badRequest(fault);
  return { gte: startOfDay(range.from, timeZone), lt: startOfDay(addDays(range.to, 1), timeZone) };
}

/** The sessions that one user began in a range of their own local days, newest first. */
export async function getActivity(
  { db, actor, now }: Context,
  range: DayRange,
  userId = actor.id,
): Promise<{ name: string; rows: ActivityRow[] }> {
  const user =
    userId === actor.id
      ? actor
      : await findActor(db, { AND: [{ id: userId }, visibleUsers(actor)] });
  if (!user) throw notFound("Learner");
  requireAccess(actor, user === actor ? MAY_SEE_OWN_ACTIVITY : MAY_SEE_OTHERS_ACTIVITY);
  const zone = user.organization.timeZone;
  const sessions = await db.practiceSession.findMany({
    where: { learnerId: user.id, startedAt: instants(range, now, zone) },
    omit: { slots: true, lesson: true },
    orderBy: { startedAt: "desc" },
  });
  const rows = sessions.map((session) => ({
    ...session,
    skillName: currentCourse().skills.get(session.skillId ?? "")?.name ?? null,
    endedAt: session.lastActionAt,
    localStart: DateTime.fromJSDate(session.startedAt, { zone }).toFormat("yyyy-MM-dd HH:mm"),
    seconds: believableSeconds(session.activeSeconds),
  }));
  return { name: fullName(user), rows };
}

/** Each day's totals over the users that a filter names, newest first. */
export async function getDailyTotals(
  { db, actor, now }: Context,
  range: DayRange,
  filter: string,
): Promise<DailyTotal[]> {
  const { timeZone } = actor.organization;
  const users = await db.user.findMany({
    where: filteredUsers(actor, filter),
    select: { id: true },
  });
  const { gte, lt } = instants(range, now, timeZone);
  return db.$queryRaw<DailyTotal[]>`
    SELECT to_char("startedAt" AT TIME ZONE 'UTC' AT TIME ZONE ${timeZone}, 'YYYY-MM-DD') AS day,
           count(DISTINCT "learnerId")::int AS users, count(*)::int AS sessions,
           round(sum("activeSeconds"))::int AS seconds
    FROM "PracticeSession"
    WHERE "learnerId" = ANY (${users.map(({ id }) => id)}) AND "startedAt" >= ${gte} AND "startedAt" < ${lt}
    GROUP BY 1 ORDER BY 1 DESC`;
}
