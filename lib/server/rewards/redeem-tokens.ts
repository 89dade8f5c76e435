import { MANAGER_ROLES } from "@/lib/domain/access/roles";
import { requireAccess } from "../access/require-access";
import { requireLearner } from "../access/scope";
import { recordAudit } from "../audit/record-audit";
import type { Context } from "../context";
import { badRequest, conflict } from "../errors";
import { withLearnerLock } from "../progress/lock-learner";
import { getTokens } from "./get-tokens";

export interface Redemption {
  learnerId: string;
  amount: number;
  /** What the tokens bought. */
  note: string;
  /** Made by the sender, so that a form sent twice is charged once. */
  requestId: string;
}

/** Returns the balance afterwards, which is never negative. */
export async function redeemTokens(ctx: Context, redemption: Redemption): Promise<number> {
  const { amount, note, requestId } = redemption;
  requireAccess(ctx.actor, { roles: MANAGER_ROLES });
  if (!Number.isInteger(amount) || amount < 1) throw badRequest("Redeem at least 1 whole token.");
  const learner = await requireLearner(ctx, redemption.learnerId);
  const { id, firstName } = learner;
  return withLearnerLock(ctx, id, async (tx) => {
    const key = { learnerId: id, reason: "redemption", reference: requestId } as const;
    const { balance } = await getTokens(tx, id);
    if ((await tx.db.tokenEntry.count({ where: key })) > 0) return balance;
    if (amount > balance) {
      throw conflict(`${firstName} has only ${balance} ${balance === 1 ? "token" : "tokens"}.`);
    }
    await tx.db.tokenEntry.create({
      data: { ...key, amount: -amount, note, staffId: tx.actor.id, createdAt: tx.now },
    });
    await recordAudit(tx, { action: "Redeemed tokens", detail: `${amount}`, users: [learner] });
    return balance - amount;
  });
}
