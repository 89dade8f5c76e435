import { nextGrade } from "@/lib/domain/placement/chain";
import { scoreTest } from "@/lib/domain/placement/score-test";
import { awaitsPlacement } from "@/lib/domain/placement/standing";
import type { TestRun } from "@/lib/domain/placement/test";
import { findActor } from "../access/to-actor";
import type { Actor, SystemContext } from "../context";
import { notFound } from "../errors";
import { applyFinishedSubject } from "./apply-plan";
import { loadStandings } from "./load-standings";
import { reportQuietly } from "./report-test";
import { type StoredTest, toJson, toStoredTest } from "./test-store";

/** Stores an open test's next state. The caller holds the learner's lock. */
export async function saveRun(
  tx: SystemContext,
  test: StoredTest,
  run: TestRun,
): Promise<StoredTest> {
  const { status, heardAt, progress } = run;
  if (status === "ended") {
    const learner = await findActor(tx.db, { id: test.learnerId });
    if (!learner) throw notFound("Learner");
    const ended = await endTest(tx, learner, { ...test, heardAt, progress });
    await reportQuietly(tx, learner, ended);
    return ended;
  }
  await tx.db.placementTest.updateMany({
    where: { id: test.id },
    data: { status, heardAt, progress: progress === test.progress ? undefined : toJson(progress) },
  });
  return { ...test, status, heardAt, progress };
}

/** Scores the test, and places a student whose subject it settles. */
export async function endTest(
  tx: SystemContext,
  learner: Actor,
  test: StoredTest,
): Promise<StoredTest> {
  const { id, subject, progress, heardAt } = test;
  const score = scoreTest(progress, subject, test.timeFactor);
  const region = test.type === "diagnostic" ? score.region : null;
  const { results, offered } = (await loadStandings(tx.db, learner))[subject];
  const tested = results.map(({ grade }) => grade);
  const next = region === null ? null : nextGrade({ ...test, region, tested, offered });
  const ended = await tx.db.placementTest.update({
    where: { id },
    data: {
      ...score,
      status: "ended",
      nextGrade: next,
      progress: toJson(progress),
      heardAt,
      endedAt: tx.now,
    },
  });

  const settlesSubject = region !== null && next === null;
  if (settlesSubject && learner.role === "student" && awaitsPlacement(learner)) {
    await applyFinishedSubject(tx, learner, subject);
  }
  return toStoredTest(ended);
}
