import { usernameKey } from "../accounts/username";
import type { Context } from "../context";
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
  await ctx.db.user.deleteMany({ where: { id: learner.id } });
}
