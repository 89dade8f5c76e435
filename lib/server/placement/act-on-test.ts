import { freshSlot } from "@/lib/domain/placement/choose-problems";
import { answer, finish, pause, ping, resume } from "@/lib/domain/placement/run-test";
import { currentSlot, type TestRun } from "@/lib/domain/placement/test";
import type { TestView } from "@/lib/domain/placement/views";
import { markProblem } from "@/lib/domain/problems/mark-problem";
import type { ProblemResponse } from "@/lib/domain/problems/prompt";
import { shuffleProblem } from "@/lib/domain/problems/shuffle-problem";
import { findActor } from "../access/to-actor";
import type { Context, SystemContext } from "../context";
import { problemVersion } from "../course/problem-versions";
import { badRequest, notFound } from "../errors";
import { withLearnerLock } from "../progress/lock-learner";
import { withPinnedProblems } from "./pin-problems";
import { saveRun } from "./save-run";
import { showTest } from "./show-test";
import { type StoredTest, toStoredTest } from "./test-store";

export type TestAction =
  | { type: "ping" | "pause" | "resume" | "finish" }
  /** A null response is "I don't know". */
  | { type: "answer"; turn: number; response: ProblemResponse | null };

/** Everything that a learner does in their own test. Each action is safe to repeat. */
export async function actOnTest(ctx: Context, id: string, action: TestAction): Promise<TestView> {
  const learnerId = ctx.actor.id;
  const test = await withLearnerLock(ctx, learnerId, async (tx) => {
    const row = await tx.db.placementTest.findUnique({ where: { id, learnerId } });
    if (!row) throw notFound("Test");
    const stored = toStoredTest(row);
    if (stored.status === "ended") return stored;
    return saveRun(tx, stored, await apply(tx, stored, action));
  });
  // Ending a test can place the learner, which changes the pages that are open to them.
  const placed = test.status === "ended" ? await findActor(ctx.db, { id: learnerId }) : null;
  return showTest({ ...ctx, actor: placed ?? ctx.actor }, test);
}

async function apply(ctx: SystemContext, test: StoredTest, action: TestAction): Promise<TestRun> {
  const { now } = ctx;
  switch (action.type) {
    case "ping":
      return ping(test, now);
    case "pause":
      return pause(test, now);
    case "finish":
      return finish(test, now);
    case "resume":
      return withPinnedProblems(
        ctx,
        { grade: test.grade, schoolGrade: test.schoolGrade, form: 0 },
        (source) => resume(test, now, (slot) => freshSlot(source, test.progress, slot.topic)),
      );
    case "answer": {
      const { turn, response } = action;
      const slot = currentSlot(test.progress);
      if (!slot || turn !== test.progress.turn || test.status !== "running") return ping(test, now);
      const problem = shuffleProblem(await problemVersion(ctx.db, slot.problemHash), slot.seed);
      const verdict = response && markProblem(problem, response);
      if (verdict && "message" in verdict) throw badRequest(verdict.message);
      return answer(test, now, turn, { response, right: verdict?.status === "right" });
    }
  }
}
