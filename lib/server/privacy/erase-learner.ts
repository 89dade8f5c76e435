import { usernameKey } from "../accounts/username";
import { recordAudit } from "../audit/record-audit";
import type { Context } from "../context";
import { inTransaction } from "../database/transaction";
import { badRequest } from "../errors";
import { requireDataSubject } from "./export-learner";

/** Deletes the account and, through cascading keys, everything that is theirs. It cannot be undone. */
export async function eraseLearner(
  ctx: Context,
  learnerId: string,
  typedUsername: string,
): Promise<void> {
  const learner = await requireDataSubject(ctx, learnerId);
  if (usernameKey(typedUsername) !== usernameKey(learner.username)) {
    throw badRequest("Type the learner's username to confirm.");
  }
  await inTransaction(ctx, async (tx) => {
    await recordAudit(tx, { action: "Erased a learner", users: [learner] });
    await tx.db.user.deleteMany({ where: { id: learner.id } });
  });
}
