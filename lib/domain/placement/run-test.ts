// A test's clock and turns. Each function takes a run and returns the next, changing nothing.
import { DAY_MS } from "../time";
import {
  currentSection,
  currentSlot,
  PAUSE_LIMIT_DAYS,
  SILENCE_LIMIT_MS,
  type TestAnswer,
  type TestRun,
  type TestSection,
  type TestSlot,
} from "./test";

export const PAUSE_LIMIT_MS = PAUSE_LIMIT_DAYS * DAY_MS;

/** What silence alone does: it pauses a test as of the last contact, and in the end closes it. */
export function afterSilence(run: TestRun, now: Date): TestRun {
  const silence = now.getTime() - run.heardAt.getTime();
  if (run.status === "ended") return run;
  if (silence >= PAUSE_LIMIT_MS) return { ...run, status: "ended" };
  return run.status === "running" && silence >= SILENCE_LIMIT_MS
    ? { ...run, status: "paused" }
    : run;
}

export function ping(run: TestRun, now: Date): TestRun {
  return closeSectionIfOver(countTime(run, now));
}

/**
 * Records an answer to the problem of turn `turn`; one for any other turn is a repeat, and changes
 * nothing. The answer is taken before the limit is checked, so one that waited out a drop counts.
 */
export function answer(
  run: TestRun,
  now: Date,
  turn: number,
  given: Omit<TestAnswer, "seconds">,
): TestRun {
  const counted = countTime(run, now);
  const { progress } = counted;
  const slot = currentSlot(progress);
  if (counted.status !== "running" || turn !== progress.turn || !slot) {
    return closeSectionIfOver(counted);
  }
  const seconds = currentSection(progress).usedSeconds - progress.shownAtSeconds;
  return closeSectionIfOver(nextTurn(counted, { ...slot, answer: { ...given, seconds } }));
}

export function pause(run: TestRun, now: Date): TestRun {
  const pinged = ping(run, now);
  return pinged.status === "running" ? { ...pinged, status: "paused" } : pinged;
}

export function finish(run: TestRun, now: Date): TestRun {
  return { ...countTime(run, now), status: "ended" };
}

/** Starts the clock. After a pause the problem on show is replaced, so pausing buys no thinking time. */
export function resume(
  run: TestRun,
  now: Date,
  replace: (slot: TestSlot) => TestSlot | null,
): TestRun {
  const pinged = ping(run, now);
  if (pinged.status === "ended" || pinged.status === "running") return pinged;
  const running: TestRun = { ...pinged, status: "running", heardAt: now };
  const slot = currentSlot(running.progress);
  if (pinged.status === "ready" || !slot) return running;
  const { progress } = nextTurn(running, replace(slot) ?? slot);
  return {
    ...running,
    progress: { ...progress, setAside: [...progress.setAside, slot.problemId] },
  };
}

function withSection(run: TestRun, change: Partial<TestSection>): TestRun {
  const { progress } = run;
  const section = { ...currentSection(progress), ...change };
  const sections = progress.sections.with(progress.sectionIndex, section);
  return { ...run, progress: { ...progress, sections } };
}

function countTime(before: TestRun, now: Date): TestRun {
  const run = afterSilence(before, now);
  // Two requests may take the lock in the other order from the one in which they read the clock.
  if (run.status !== "running" || now <= run.heardAt) return run;
  const { usedSeconds, limitSeconds } = currentSection(run.progress);
  const used = usedSeconds + (now.getTime() - run.heardAt.getTime()) / 1000;
  return withSection(
    { ...run, heardAt: now },
    { usedSeconds: Math.min(used, limitSeconds ?? used) },
  );
}

/** Puts `slot` in the current slot's place. */
function nextTurn(run: TestRun, slot: TestSlot): TestRun {
  const { slots, usedSeconds } = currentSection(run.progress);
  const index = slots.findIndex((each) => !each.answer);
  const { progress } = withSection(run, { slots: slots.with(index, slot) });
  return {
    ...run,
    progress: { ...progress, turn: progress.turn + 1, shownAtSeconds: usedSeconds },
  };
}

function closeSectionIfOver(run: TestRun): TestRun {
  const { progress } = run;
  const { usedSeconds, limitSeconds } = currentSection(progress);
  const over = !currentSlot(progress) || usedSeconds >= (limitSeconds ?? Infinity);
  if (run.status !== "running" || !over) return run;
  const sectionIndex = progress.sectionIndex + 1;
  if (sectionIndex === progress.sections.length) return { ...run, status: "ended" };
  return {
    ...run,
    status: "ready",
    progress: { ...progress, sectionIndex, turn: progress.turn + 1, shownAtSeconds: 0 },
  };
}
