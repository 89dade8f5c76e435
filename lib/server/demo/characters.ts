import type { Subject } from "@/lib/domain/course/subjects";
import type { LearnerType } from "@/lib/domain/simulation/learner-model";
import type { DemoProgress } from "./cast";

/** How a made-up learner works. Their history is whatever the rules make of that. */
export interface Character {
  type: LearnerType;
  /** Whole weeks since they began, at most. */
  weeks: number;
  /** The points that they work toward, this week first. The list repeats into the past. */
  aims: number[];
  /** How many grades above their school grade they really work. */
  lead?: number;
  /** Where placement put them, when that was not the start of their school grade. */
  start?: Partial<Record<Subject, { grade?: number; level?: number }>>;
  /** Their weekly minutes, when not the usual ones. */
  minutes?: Record<Subject, number>;
  /** Leaves afficiency for a visitor to try. */
  savesAfficiency?: boolean;
  /** Also does some work of their own choosing this week. */
  explores?: boolean;
  /** Lessons that the class took this week and that were beyond them, counted from the grade's last. */
  hardLessons?: number[];
}

const ALWAYS = Infinity;
const LIGHT_WEEK = { la: 50, voc: 30 };

export const CHARACTERS: Record<DemoProgress, Character> = {
  new: { type: "average", weeks: 0, aims: [0] },
  started: { type: "average", weeks: 2, aims: [45, 100, 120] },
  midway: { type: "average", weeks: 6, aims: [100, 100, 130, 85], minutes: LIGHT_WEEK },
  farAlong: { type: "strong", weeks: ALWAYS, aims: [130, 100, 120], lead: 0.5 },
  readyForAfficiency: {
    type: "average",
    weeks: 2,
    aims: [100],
    lead: 0.5,
    start: { la: { level: 2 }, voc: { level: 4 } },
    savesAfficiency: true,
  },
  showcase: {
    type: "strong",
    weeks: ALWAYS,
    aims: [55, 150, 100, 100, 120, 100, 100, 110, 100, 100, 100, 100, 100],
    minutes: { la: 45, voc: 45 },
    explores: true,
  },
  steady: { type: "average", weeks: ALWAYS, aims: [80, 100, 100, 90, 100] },
  eager: {
    type: "strong",
    weeks: 5,
    aims: [140, 120, 100, 160],
    start: { la: { grade: 5 } },
    minutes: LIGHT_WEEK,
  },
  patchy: {
    type: "average",
    weeks: ALWAYS,
    aims: [30, 60, 100, 0, 45],
    lead: -0.5,
    hardLessons: [5],
  },
  behind: {
    type: "struggling",
    weeks: ALWAYS,
    aims: [70, 100, 60, 80],
    start: { la: { grade: 3 }, voc: { grade: 3 } },
    hardLessons: [11],
  },
  struggling: {
    type: "struggling",
    weeks: ALWAYS,
    aims: [75, 90, 55, 70],
    lead: -1,
    hardLessons: [11, 4],
  },
  guessing: { type: "guessing", weeks: 4, aims: [45, 30, 20] },
  absent: { type: "average", weeks: ALWAYS, aims: [0, 0, 20, 60, 100, 100, 80] },
};
