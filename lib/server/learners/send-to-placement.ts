import type { Subject } from "@/lib/domain/course/subjects";
import { requireLearners } from "../access/class-scope";
import type { Context } from "../context";
import { inTransaction } from "../database/transaction";
import { reopenPlacement } from "../placement/reopen-placement";
import { WHOLE_CLASS } from "./change-learners";

/** With no subject, in both. */
export function sendToPlacement(ctx: Context, ids: string[], subject?: Subject): Promise<void> {
  const work = async (tx: Context): Promise<void> => {
    for (const { id } of await requireLearners(tx, ids)) {
      await reopenPlacement(tx, { userId: id, subject });
    }
  };
  return inTransaction(ctx, work, WHOLE_CLASS);
}
