import { execFile } from "node:child_process";
import { setTimeout as sleep } from "node:timers/promises";
import { promisify } from "node:util";
import { summarize, timed, type Timings } from "./support/load";
import type { Server } from "./support/processes";
import { giveAnswer, type Pupil, showProblem } from "./support/pupil";

const PACE_MS = 15_000;

export interface SchoolDay extends Timings {
  learners: number;
  errors: number;
  /** The most that the server process held. */
  memoryMb: number;
}

async function residentMb({ child }: Server): Promise<number> {
  const { stdout } = await promisify(execFile)("ps", ["-o", "rss=", "-p", `${child.pid}`]);
  return Number(stdout) / 1024;
}

/** Every learner answers once in 15 seconds, spread evenly, and reports each new problem as showing. */
export async function runSchoolDay(
  server: Server,
  pupils: Pupil[],
  answersEach: number,
): Promise<SchoolDay> {
  const milliseconds: number[] = [];
  const memory = [await residentMb(server)];
  const sampler = setInterval(async () => memory.push(await residentMb(server)), 1000);
  const start = performance.now();
  const outcomes = await Promise.allSettled(
    pupils.map(async (pupil, index) => {
      for (let turn = 0; turn < answersEach; turn++) {
        await sleep(
          Math.max(0, start + PACE_MS * (turn + index / pupils.length) - performance.now()),
        );
        await timed(milliseconds, () => giveAnswer(server.url, pupil));
        await showProblem(server.url, pupil);
      }
    }),
  );
  clearInterval(sampler);
  return {
    ...summarize(milliseconds, (performance.now() - start) / 1000),
    learners: pupils.length,
    errors: outcomes.filter(({ status }) => status === "rejected").length,
    memoryMb: Math.max(...memory),
  };
}
