import { type Strand, STRAND_NAMES, type Subject, SUBJECT_NAMES } from "../course/subjects";
import type { ProblemResponse } from "../problems/prompt";

export const TEST_TYPES = ["diagnostic", "englishTest", "miniTest"] as const;
export type TestType = (typeof TEST_TYPES)[number];

export const TEST_TYPE_NAMES: Record<TestType, string> = {
  diagnostic: "Diagnostic Test",
  englishTest: "English Test",
  miniTest: "Mini Test",
};

/** How calls and addresses spell each type. */
export const TEST_TYPE_CODES = {
  diagnostic: "diagnostic",
  englishTest: "english_test",
  miniTest: "mini_test",
} as const satisfies Record<TestType, string>;

export const ENGLISH_TEST_MINUTES = [20, 30, 45, 60] as const;
export const MINI_TEST_COUNTS = [10, 15, 20] as const;

export type TestShape =
  | { type: "diagnostic" }
  | { type: "englishTest"; minutes: number }
  | { type: "miniTest"; count: number };

/** What one problem tests. */
export type Topic = Strand | "voc";

/** A section keeps to one topic, but for Language Arts tests that do not place. */
export type SectionKind = Strand | Subject;
export const SECTION_NAMES: Record<SectionKind, string> = { ...STRAND_NAMES, ...SUBJECT_NAMES };

/** Each topic's share of a diagnostic test, and the seconds that one of its problems should take. */
export const TOPICS: Record<Topic, { count: number; minutes: number; allowance: number }> = {
  language: { count: 12, minutes: 6, allowance: 30 },
  reading: { count: 8, minutes: 14, allowance: 105 },
  voc: { count: 20, minutes: 4, allowance: 15 },
};

export const SUBJECT_TOPICS: Record<Subject, Topic[]> = {
  la: ["language", "reading"],
  voc: ["voc"],
};

export const PING_EVERY_MS = 10_000;
export const SILENCE_LIMIT_MS = 120_000;
export const PAUSE_LIMIT_DAYS = 7;

export interface TestAnswer {
  /** Null is "I don't know". */
  response: ProblemResponse | null;
  right: boolean;
  seconds: number;
}

export interface TestSlot {
  topic: Topic;
  problemId: string;
  problemHash: string;
  seed: number;
  answer?: TestAnswer;
}

export interface TestSection {
  kind: SectionKind;
  limitSeconds: number | null;
  usedSeconds: number;
  slots: TestSlot[];
}

export interface TestProgress {
  sections: TestSection[];
  sectionIndex: number;
  /** Goes up whenever the problem on show changes, so an answer can count only once. */
  turn: number;
  /** The section's `usedSeconds` when the current problem appeared. */
  shownAtSeconds: number;
  /** Problems that were on show at a pause, oldest first. */
  setAside: string[];
}

/** `ready` waits for the learner to begin a section. */
export const TEST_STATUSES = ["ready", "running", "paused", "ended"] as const;
export type TestStatus = (typeof TEST_STATUSES)[number];

export interface TestRun {
  status: TestStatus;
  heardAt: Date;
  progress: TestProgress;
}

export function currentSection({ sections, sectionIndex }: TestProgress): TestSection {
  const section = sections[sectionIndex];
  if (!section) throw new Error(`A test has no section ${sectionIndex}.`);
  return section;
}

export function currentSlot(progress: TestProgress): TestSlot | undefined {
  return currentSection(progress).slots.find((slot) => !slot.answer);
}

export function allSlots({ sections }: TestProgress): TestSlot[] {
  return sections.flatMap((section) => section.slots);
}
