import { showWeek } from "@/lib/domain/assignments/show-week";
import type { WeekView } from "@/lib/domain/assignments/views";
import type { Winner } from "@/lib/domain/home/dashboard";
import { sees } from "@/lib/domain/home/visibility";
import type { Tokens } from "@/lib/domain/rewards/tokens";
import type { Context } from "../context";
import { runRead } from "../database/reads";
import { tokensRead } from "../rewards/get-tokens";
import { winnersRead } from "./organization-reads";
import { loadSituation } from "./situation";

export async function getProgressSummary(
  ctx: Context,
  userId?: string,
): Promise<{ week: WeekView | null; tokens: Tokens | null; winners: Winner[] }> {
  const situation = await loadSituation(ctx, userId);
  const { user, learner, week, now } = situation;
  return {
    week: week && showWeek(learner, week, { now, attendsCenter: user.isPhysicalLcUser }),
    tokens: sees(user, "tokenLines") ? await runRead(ctx.db, tokensRead(user, now)) : null,
    winners: sees(user, "winners") ? await runRead(ctx.db, winnersRead(situation)) : [],
  };
}
