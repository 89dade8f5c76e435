import { requireSelf } from "../access/require-self";
import type { Context } from "../context";
import { conflict } from "../errors";
import { getPeerGroup } from "./get-peer-group";

/** Only the learner chooses. Leaving always works, and a repeat of either changes nothing. */
export async function setPeerMembership(
  ctx: Context,
  joins: boolean,
  userId?: string,
): Promise<void> {
  requireSelf(ctx, userId);
  const learnerId = ctx.actor.id;
  if (!joins) return void (await ctx.db.peerMember.deleteMany({ where: { learnerId } }));
  const { state } = await getPeerGroup(ctx);
  if (state === "unavailable") throw conflict("There is no peer group for you to join.");
  const data = { learnerId, joinedAt: ctx.now };
  await ctx.db.peerMember.createMany({ data, skipDuplicates: true });
}
