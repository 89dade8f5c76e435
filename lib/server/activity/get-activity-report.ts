import { z } from "zod";
import { addDays, type LocalDay, localDay } from "@/lib/domain/access/local-day";
import { isAllowed } from "@/lib/domain/access/rule";
import {
  type ActivityRow,
  type DailyTotal,
  type DayRange,
  type ListedUser,
  rangeFault,
} from "@/lib/domain/activity/activity";
import type { Context } from "../context";
import { getActivity, getDailyTotals } from "./get-activity";
import { listUsers, MAY_LIST_USERS } from "./list-users";

const DEFAULT_DAYS = 14;

export interface ActivityQuery extends Partial<DayRange> {
  userId?: string;
  filter?: string;
}

export interface ActivityReport {
  today: LocalDay;
  range: DayRange;
  filter: string;
  /** Null without the user picker. */
  users: ListedUser[] | null;
  /** At most one of these is set; neither when the range is faulty. */
  activity?: { name: string; rows: ActivityRow[] };
  totals?: DailyTotal[];
}

/** Staff with the picker see daily totals until they choose someone. Everyone else sees their own. */
export async function getActivityReport(
  ctx: Context,
  query: ActivityQuery,
): Promise<ActivityReport> {
  const today = localDay(ctx.now, ctx.actor.organization.timeZone);
  const range = {
    from: z.iso
      .date()
      .catch(addDays(today, 1 - DEFAULT_DAYS))
      .parse(query.from),
    to: z.iso.date().catch(today).parse(query.to),
  };
  const filter = query.filter ?? "all";
  const users = isAllowed(ctx.actor, MAY_LIST_USERS) ? await listUsers(ctx, filter) : null;
  const report = { today, range, filter, users };
  if (rangeFault(range, today)) return report;
  if (users && !query.userId)
    return { ...report, totals: await getDailyTotals(ctx, range, filter) };
  return { ...report, activity: await getActivity(ctx, range, query.userId) };
}
