import type { Freeze } from "@/lib/domain/access/standing";
import { dayRange } from "@/lib/domain/home/words";
import type { Context } from "../context";
import { conflict, requireOne } from "../errors";
import { newId } from "../ids";
import { requireInOrder } from "../require-in-order";
import { changeAccount } from "./change-account";

export function addFreeze(
  ctx: Context,
  userId: string,
  { firstDay, lastDay }: Freeze,
): Promise<void> {
  requireInOrder(firstDay, lastDay);
  return changeAccount(ctx, userId, async ({ db }) => {
    const overlap = await db.freeze.findFirst({
      where: { userId, firstDay: { lte: lastDay }, lastDay: { gte: firstDay } },
    });
    if (overlap)
      throw conflict(`This overlaps the freeze of ${dayRange(overlap.firstDay, overlap.lastDay)}.`);
    await db.freeze.create({ data: { id: newId(), userId, firstDay, lastDay } });
    return { action: "Froze an account", detail: dayRange(firstDay, lastDay) };
  });
}

export function removeFreeze(ctx: Context, userId: string, id: string): Promise<void> {
  return changeAccount(ctx, userId, async ({ db }) => {
    await requireOne("Freeze", db.freeze.deleteMany({ where: { id, userId } }));
    return { action: "Removed a freeze" };
  });
}
