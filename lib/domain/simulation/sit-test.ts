import { answer, ping, resume } from "../placement/run-test";
import { currentSlot, PING_EVERY_MS, type TestRun, TOPICS } from "../placement/test";
import { rightResponse, wrongResponse } from "../problems/model-responses";
import type { Problem } from "../problems/problem";
import { shuffleProblem } from "../problems/shuffle-problem";
import type { Random } from "../random";
import { attemptProblem, type SimulatedLearner } from "./learner-model";

interface Sitting {
  learner: SimulatedLearner;
  grade: number;
  /** The test's problems, by their hashes. */
  problems: Map<string, Problem>;
  random: Random;
  /** Makes up the response itself, for a test that will be stored. Only right or wrong is scored. */
  withResponses?: boolean;
}

/** Plays a test to its end as a browser would, pings and all, so the clock can cut it short. */
export function sitTest(start: TestRun, sitting: Sitting): TestRun {
  const { learner, grade, random } = sitting;
  let run = start;
  while (run.status !== "ended") {
    run = resume(run, run.heardAt, () => null);
    const { turn } = run.progress;
    const slot = currentSlot(run.progress);
    const problem = slot && sitting.problems.get(slot.problemHash);
    if (!slot || !problem) throw new Error("A running test has no problem to show.");
    const allowedSeconds = TOPICS[slot.topic].allowance;
    const { right, seconds } = attemptProblem(learner, { problem, grade, allowedSeconds }, random);

    const doneAt = new Date(run.heardAt.getTime() + seconds * 1000);
    while (run.status === "running" && run.heardAt < doneAt) {
      run = ping(run, new Date(Math.min(run.heardAt.getTime() + PING_EVERY_MS, doneAt.getTime())));
    }
    const shown = sitting.withResponses ? shuffleProblem(problem, slot.seed) : null;
    const response = shown && (right ? rightResponse(shown) : wrongResponse(shown, random));
    run = answer(run, doneAt, turn, { response, right });
  }
  return run;
}
