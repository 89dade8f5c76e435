import { requireAccess } from "../access/require-access";
import { createUser } from "../accounts/create-user";
import { hashPassword, randomPassword } from "../accounts/passwords";
import { recordAudit } from "../audit/record-audit";
import type { Context } from "../context";
import { inTransaction } from "../database/transaction";
import type { NewSignIn } from "../organizations/staff-accounts";
import { MANAGERS } from "./change-account";

export interface NewLearner {
  username: string;
  firstName: string;
  lastName: string;
  schoolGrade: number;
  subscriptionEnd: string | null;
}

/** One student in the actor's organisation, outside any class. An account manager keeps them. */
export async function addManagedLearner(ctx: Context, details: NewLearner): Promise<NewSignIn> {
  const { actor } = ctx;
  requireAccess(actor, MANAGERS);
  const password = randomPassword();
  const passwordHash = await hashPassword(password);
  await inTransaction(ctx, async (tx) => {
    const learner = await createUser(tx, {
      ...details,
      passwordHash,
      role: "student",
      organizationId: actor.organization.id,
      createdById: actor.id,
      accountManagerId: actor.role === "accountManager" ? actor.id : null,
    });
    await recordAudit(tx, { action: "Added a learner", users: [learner] });
  });
  return { username: details.username, password };
}
