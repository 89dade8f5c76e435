import { usernameKey } from "../accounts/username";
import type { Context } from "../context";
import { conflict } from "../errors";
import { changeLearners } from "./change-learners";

interface LearnerDetails {
  firstName: string;
  lastName: string;
  username: string;
  email: string | null;
  schoolGrade: number;
}

export function updateLearner(ctx: Context, id: string, details: LearnerDetails): Promise<void> {
  return changeLearners(ctx, [id], { action: "Changed a learner's details" }, async ({ db }) => {
    const key = usernameKey(details.username);
    if (await db.user.count({ where: { usernameKey: key, id: { not: id } } })) {
      throw conflict(`The username "${details.username}" is taken.`);
    }
    await db.user.update({ where: { id }, data: { ...details, usernameKey: key } });
  });
}
