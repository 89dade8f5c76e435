import { REMARKS } from "@/lib/domain/peers/peer-group";
import type { Context } from "../context";
import { badRequest, notFound } from "../errors";
import { getPeerGroup } from "./get-peer-group";

/** For an achievement on the sender's own board. Of two for the same one, the first stands. */
export async function congratulate(
  ctx: Context,
  achievementId: string,
  remark: number,
): Promise<void> {
  if (REMARKS[remark] === undefined) throw badRequest("Choose one of the messages.");
  const { achievements } = await getPeerGroup(ctx);
  const achievement = achievements.find(({ id }) => id === achievementId);
  if (!achievement) throw notFound("Achievement");
  if (achievement.isOwn) throw badRequest("That achievement is your own. Congratulate a friend!");
  await ctx.db.congratulation.createMany({
    data: { achievementId, senderId: ctx.actor.id, remark, createdAt: ctx.now },
    skipDuplicates: true,
  });
}
