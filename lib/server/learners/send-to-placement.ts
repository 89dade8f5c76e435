import type { Context } from "../context";
import { changeLearners } from "./change-learners";

/** The learners are offered the placement test again. What they have done is kept. */
export function sendToPlacement(ctx: Context, ids: string[]): Promise<void> {
  return changeLearners(ctx, ids, { action: "Sent to placement" }, async ({ db }) => {
    await db.user.updateMany({ where: { id: { in: ids } }, data: { placedAt: null } });
  });
}
