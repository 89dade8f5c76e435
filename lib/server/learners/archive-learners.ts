import type { Context } from "../context";
import { changeLearners } from "./change-learners";

/** They stay in their classes, out of sight, so that the same teacher can bring them back. */
export function archiveLearners(ctx: Context, ids: string[], archived: boolean): Promise<void> {
  const action = archived ? "Archived learners" : "Restored learners";
  return changeLearners(ctx, ids, { action }, async ({ db, now }) => {
    await db.user.updateMany({
      where: { id: { in: ids } },
      data: { archivedAt: archived ? now : null },
    });
    if (archived) await db.signIn.deleteMany({ where: { userId: { in: ids } } });
  });
}
