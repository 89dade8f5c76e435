import type { Subject } from "@/lib/domain/course/subjects";
import { currentSlot } from "@/lib/domain/placement/test";
import { rightResponse, wrongResponse } from "@/lib/domain/problems/model-responses";
import { shuffleProblem } from "@/lib/domain/problems/shuffle-problem";
import { findActor } from "@/lib/server/access/to-actor";
import type { Actor } from "@/lib/server/context";
import { problemVersion } from "@/lib/server/course/problem-versions";
import { database } from "@/lib/server/database/client";
import { actOnTest } from "@/lib/server/placement/act-on-test";
import { startTest, type TestRequest } from "@/lib/server/placement/start-test";
import { toStoredTest } from "@/lib/server/placement/test-store";
import { makeContext, NOW } from "./factories";

export const reload = async ({ id }: { id: string }) => (await findActor(database(), { id }))!;

export async function storedTest(id: string) {
  return toStoredTest(await database().placementTest.findUniqueOrThrow({ where: { id } }));
}

/** The problem on show, with its key. */
export async function problemOnShow(testId: string) {
  const slot = currentSlot((await storedTest(testId)).progress)!;
  return shuffleProblem(await problemVersion(database(), slot.problemHash), slot.seed);
}

interface Sitting extends Partial<TestRequest> {
  /** How many of the first answers are right. */
  right: number;
  /** Presses Finish after this many answers. */
  stopAfter?: number;
  now?: Date;
}

/** Takes the subject's next test through the real use cases, five seconds a problem. */
export async function takeTest(user: Actor, subject: Subject, sitting: Sitting) {
  const { right, stopAfter, now = NOW, ...request } = sitting;
  const learner = await reload(user);
  const at = (seconds: number) =>
    makeContext(learner, { now: new Date(now.getTime() + seconds * 1000) });
  const shape = { type: "diagnostic" } as const;
  const { id } = await startTest(at(0), { subject, shape, fromSetup: true, ...request });
  let view = await actOnTest(at(0), id, { type: "resume" });
  for (let count = 0; view.status !== "ended"; count++) {
    if (view.status === "ready") view = await actOnTest(at(count * 5), id, { type: "resume" });
    const problem = await problemOnShow(id);
    const response = count < right ? rightResponse(problem) : wrongResponse(problem, () => 0);
    view = await actOnTest(
      at((count + 1) * 5),
      id,
      count === stopAfter ? { type: "finish" } : { type: "answer", turn: view.turn, response },
    );
  }
  return storedTest(id);
}
