import { TIME_ALLOWANCE_NAMES, type TimeAllowance } from "@/lib/domain/access/time-allowance";
import type { Context } from "../context";
import { changeLearners } from "./change-learners";

/** Null goes back to what is usual for the school grade. */
export function setTimeAllowance(
  ctx: Context,
  ids: string[],
  timeAllowance: TimeAllowance | null,
): Promise<void> {
  const detail = timeAllowance ? TIME_ALLOWANCE_NAMES[timeAllowance] : "Usual for the grade";
  return changeLearners(ctx, ids, { action: "Set the time allowance", detail }, async ({ db }) => {
    await db.user.updateMany({ where: { id: { in: ids } }, data: { timeAllowance } });
  });
}
