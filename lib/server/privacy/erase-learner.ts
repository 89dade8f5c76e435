import { usernameKey } from "../accounts/username";
import type { Context } from "../context";
import { badRequest } from "../errors";
import { changeAccount } from "../manage/change-account";

/** Deletes the account and, through cascading keys, everything that is theirs. It cannot be undone. */
export function eraseLearner(
  ctx: Context,
  learnerId: string,
  typedUsername: string,
): Promise<void> {
  return changeAccount(ctx, learnerId, async ({ db }, { username, organization }) => {
    if (usernameKey(typedUsername) !== usernameKey(username)) {
      throw badRequest("Type the learner's username to confirm.");
    }
    await db.user.deleteMany({ where: { id: learnerId } });
    return { action: "Erased a learner", users: [], organizationId: organization.id };
  });
}
