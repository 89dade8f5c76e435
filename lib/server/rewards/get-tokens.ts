import { mondayOf, startOfDay } from "@/lib/domain/assignments/calendar";
import type { TokenEntry, Tokens } from "@/lib/domain/rewards/tokens";
import { requireLearner } from "../access/scope";
import type { Actor, Context } from "../context";
import { Prisma } from "../database/generated/client";
import { type Read, readRows, runRead } from "../database/reads";

const LISTED_ENTRIES = 50;

export function tokensRead({ id, organization }: Actor, now: Date): Read<Tokens> {
  const since = startOfDay(mondayOf(now, organization.timeZone), organization.timeZone);
  return readRows(
    Prisma.sql`SELECT coalesce(sum("amount"), 0) AS "balance",
      coalesce(sum("amount") FILTER (WHERE "reason" = 'grade' AND "createdAt" >= ${since}), 0) AS "recent"
      FROM "TokenEntry" WHERE "learnerId" = ${id}`,
    ([sums]: { balance: number; recent: number }[]) => {
      const { balance = 0, recent = 0 } = sums ?? {};
      return { balance, gradeTokensThisWeek: recent, byLastWeek: Math.max(0, balance - recent) };
    },
  );
}

export async function getTokens(ctx: Context, userId?: string): Promise<Tokens> {
  return runRead(ctx.db, tokensRead(await requireLearner(ctx, userId), ctx.now));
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
