import { MANAGER_ROLES } from "@/lib/domain/access/roles";
import type { Rule } from "@/lib/domain/access/rule";
import { requireAccess } from "../access/require-access";
import { requireLearner } from "../access/scope";
import { type AuditEvent, recordAudit } from "../audit/record-audit";
import type { Actor, Context } from "../context";
import { inTransaction } from "../database/transaction";
import { notFound } from "../errors";

export const MANAGERS: Rule = { roles: MANAGER_ROLES };

export async function requireManagedLearner(ctx: Context, learnerId: string): Promise<Actor> {
  requireAccess(ctx.actor, MANAGERS);
  if (learnerId === ctx.actor.id) throw notFound("Learner");
  return requireLearner(ctx, learnerId);
}

/** Checks the actor's scope, makes a change and logs it, in one transaction. */
export function changeAccount(
  ctx: Context,
  learnerId: string,
  change: (tx: Context, learner: Actor) => Promise<AuditEvent>,
): Promise<void> {
  return inTransaction(ctx, async (tx) => {
    const learner = await requireManagedLearner(tx, learnerId);
    await recordAudit(tx, { users: [learner], ...(await change(tx, learner)) });
  });
}
