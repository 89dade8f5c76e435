import { hasPassage } from "@/lib/domain/practice/active-time";
import { applyWhereabouts, type Whereabouts } from "@/lib/domain/practice/apply-action";
import { currentSlot } from "@/lib/domain/practice/session";
import type { Context } from "../context";
import { problemVersion } from "../course/problem-versions";
import { lockingIfRaced } from "../progress/lock-learner";
import { loadDesk, saveChange } from "./session-store";

/** Keeps the place in a lesson for a reload, and stops the clock while the tab is hidden. */
export function reportWhereabouts(
  ctx: Context,
  sessionId: string,
  report: Whereabouts,
): Promise<void> {
  return lockingIfRaced(ctx, ctx.actor.id, async (tx) => {
    const desk = await loadDesk(tx, sessionId);
    const { session } = desk;
    const slot = session.slots[currentSlot(session) ?? -1];
    if (!slot) return;
    const reading = hasPassage(await problemVersion(tx.db, slot.problemHash));
    const change = applyWhereabouts(session, report, tx.now, reading);
    await saveChange(tx, desk, { change, skillId: slot.skillId });
  });
}
