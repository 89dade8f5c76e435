import { afterSilence, PAUSE_LIMIT_MS } from "@/lib/domain/placement/run-test";
import { SILENCE_LIMIT_MS } from "@/lib/domain/placement/test";
import type { SystemContext } from "../context";
import { log } from "../log";
import { withLearnerLock } from "../progress/lock-learner";
import { saveRun } from "./save-run";
import { toStoredTest } from "./test-store";

/** Pauses the tests whose browser has gone quiet, and ends those that nobody came back to. */
export async function closeSilentTests(ctx: SystemContext): Promise<void> {
  const quietFor = (ms: number): { lte: Date } => ({ lte: new Date(ctx.now.getTime() - ms) });
  await ctx.db.placementTest.updateMany({
    where: { status: "running", heardAt: quietFor(SILENCE_LIMIT_MS) },
    data: { status: "paused" },
  });
  const abandoned = await ctx.db.placementTest.findMany({
    where: { status: { in: ["ready", "paused"] }, heardAt: quietFor(PAUSE_LIMIT_MS) },
    select: { id: true, learnerId: true },
  });
  for (const { id, learnerId } of abandoned) {
    await withLearnerLock(ctx, learnerId, async (tx) => {
      const test = toStoredTest(await tx.db.placementTest.findUniqueOrThrow({ where: { id } }));
      if (test.status !== "ended") await saveRun(tx, test, afterSilence(test, tx.now));
    }).catch((err) => log().error({ err, testId: id }, "An abandoned test could not be ended"));
  }
}
