import type { Subject } from "../course/subjects";
import { toHundredths } from "../scoring/score";
import { sumOf } from "../sum-of";
import { allSlots, type TestProgress, TOPICS } from "./test";

export const FEWEST_ANSWERS = 5;
export const WORST_REGION = 6;

/** Stopping after a few right answers must not look like mastery. */
const ACCURACY_FLOOR: Record<Subject, number> = { la: 12, voc: 10 };
/** The least percentage for regions 1 to 5. */
const REGION_PERCENTS = [90, 80, 70, 60, 50];

export interface TestScore {
  answered: number;
  right: number;
  seconds: number;
  /** From 0 to 1. */
  accuracy: number;
  speed: number;
  /** 1 is best. Null when too few problems were answered to tell. */
  region: number | null;
}

export function scoreTest(
  progress: TestProgress,
  subject: Subject,
  timeFactor: number | null,
): TestScore {
  const slots = allSlots(progress);
  const answers = slots.filter((slot) => slot.answer);
  const right = answers.filter((slot) => slot.answer?.right).length;
  const outOf = Math.max(answers.length, Math.min(ACCURACY_FLOOR[subject], slots.length));
  const seconds = sumOf(progress.sections, (section) => section.usedSeconds);
  const allowance = sumOf(answers, (slot) => TOPICS[slot.topic].allowance);
  const speed = toHundredths((allowance * (timeFactor ?? 1)) / Math.max(seconds, 1));

  const byAccuracy = 1 + REGION_PERCENTS.filter((percent) => right * 100 < percent * outOf).length;
  const slow = timeFactor !== null && speedLabel(speed) === "Slow";
  const region = Math.min(byAccuracy + (slow ? 1 : 0), WORST_REGION);
  return {
    ...{ answered: answers.length, right, seconds, accuracy: right / outOf, speed },
    region: answers.length < FEWEST_ANSWERS ? null : region,
  };
}

export function speedLabel(speed: number): "Slow" | "Good" | "Fast" {
  if (speed <= 1) return "Slow";
  return speed <= 3 ? "Good" : "Fast";
}

export function passes(subject: Subject, region: number): boolean {
  return region <= (subject === "la" ? 2 : 3);
}

export type Recommendation = "No Review" | "Quick Review" | "Deep Review" | "Complete Review";

export function recommendation(subject: Subject, region: number): Recommendation {
  if (subject === "la") return region <= 2 ? "No Review" : "Complete Review";
  if (region === 1) return "No Review";
  if (region <= 3) return "Quick Review";
  return region <= 5 ? "Deep Review" : "Complete Review";
}
