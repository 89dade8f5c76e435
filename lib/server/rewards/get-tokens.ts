import { mondayOf, startOfDay } from "@/lib/domain/assignments/calendar";
import type { TokenEntry } from "@/lib/domain/rewards/tokens";
import { requireLearner } from "../access/scope";
import type { Context } from "../context";

const LISTED_ENTRIES = 50;

export interface Tokens {
  balance: number;
  gradeTokensThisWeek: number;
  /** The balance without this week's grade tokens. */
  byLastWeek: number;
}

export async function getTokens(ctx: Context, userId?: string): Promise<Tokens> {
  const { id, organization } = await requireLearner(ctx, userId);
  const since = startOfDay(mondayOf(ctx.now, organization.timeZone), organization.timeZone);
  const [sums] = await ctx.db.$queryRaw<{ balance: number; recent: number }[]>`
    SELECT coalesce(sum("amount"), 0)::int AS "balance",
      coalesce(sum("amount") FILTER (WHERE "reason" = 'grade' AND "createdAt" >= ${since}), 0)::int AS "recent"
    FROM "TokenEntry" WHERE "learnerId" = ${id}`;
  const { balance = 0, recent = 0 } = sums ?? {};
  return { balance, gradeTokensThisWeek: recent, byLastWeek: Math.max(0, balance - recent) };
}

/** The latest entries, newest first. */
export async function listTokens(
  ctx: Context,
  userId?: string,
): Promise<(TokenEntry & { note: string | null })[]> {
  const { id } = await requireLearner(ctx, userId);
  return ctx.db.tokenEntry.findMany({
    where: { learnerId: id },
    omit: { learnerId: true, staffId: true },
    orderBy: { createdAt: "desc" },
    take: LISTED_ENTRIES,
  });
}
