import type { Course } from "../course/course";
import { KINDERGARTEN } from "../course/grades";
import type { Subject } from "../course/subjects";
import { wordTestProblems } from "../course/word-problems";
import type { Problem } from "../problems/problem";
import { newSeed, pickOne, type Random, shuffled } from "../random";
import { sumOf } from "../sum-of";
import {
  allSlots,
  type SectionKind,
  SUBJECT_TOPICS,
  type TestProgress,
  type TestShape,
  type TestSlot,
  type Topic,
  TOPICS,
} from "./test";

export interface ProblemSource {
  course: Course;
  grade: number;
  schoolGrade: number;
  /** Which written form comes first. A retest passes the next number, and so gets the other. */
  form: number;
  random: Random;
  /** Records the problem's present version, and returns its hash. */
  pin(problem: Problem): string;
}

/** The grades that can be tested in a subject, lowest first. */
export function testableGrades(course: Course, subject: Subject, maxGrade: number): number[] {
  return [...course.grades.values()]
    .filter(({ grade }) => grade <= maxGrade)
    .filter(({ skills, testForms }) =>
      subject === "voc" ? skills.voc.length >= TOPICS.voc.count : testForms.length > 0,
    )
    .map(({ grade }) => grade);
}

function needsTyping(problem: Problem): boolean {
  return problem.parts.some(
    (part) => part.interaction === "blanks" && part.blanks.some(({ kind }) => kind === "typed"),
  );
}

/** Up to `count` problems in the order to ask them. Written ones keep theirs, so passages stay together. */
function draw(source: ProblemSource, topic: Topic, count: number): Problem[] {
  const { course, random } = source;
  const grade = course.grades.get(source.grade);
  if (!grade) return [];
  if (topic === "voc") {
    const drawn: Problem[] = [];
    for (const word of shuffled(grade.skills.voc, random)) {
      if (drawn.length === count) break;
      const problem = pickOne(wordTestProblems(word, course), random);
      if (problem) drawn.push(problem);
    }
    return drawn;
  }
  const first = source.form % grade.testForms.length;
  return [...grade.testForms.slice(first), ...grade.testForms.slice(0, first)]
    .flatMap((form) => form[topic])
    .filter((problem) => source.schoolGrade !== KINDERGARTEN || !needsTyping(problem))
    .slice(0, count);
}

function toSlot({ pin, random }: ProblemSource, topic: Topic, problem: Problem): TestSlot {
  return { topic, problemId: problem.id, problemHash: pin(problem), seed: newSeed(random) };
}

interface Outline {
  kind: SectionKind;
  minutes: number | null;
  counts: [Topic, number][];
}

function outline(subject: Subject, shape: TestShape): Outline[] {
  const topics = SUBJECT_TOPICS[subject];
  if (shape.type === "diagnostic") {
    return topics.map((topic) => ({
      kind: topic,
      minutes: TOPICS[topic].minutes,
      counts: [[topic, TOPICS[topic].count]],
    }));
  }
  // The other types are a diagnostic test stretched or shrunk, in one section.
  const usual = (measure: "count" | "minutes"): number =>
    sumOf(topics, (topic) => TOPICS[topic][measure]);
  const timed = shape.type === "englishTest";
  const scale = timed ? shape.minutes / usual("minutes") : shape.count / usual("count");
  return [
    {
      kind: subject,
      minutes: timed ? shape.minutes : null,
      counts: topics.map((topic) => [topic, Math.round(TOPICS[topic].count * scale)]),
    },
  ];
}

/** A test that has not begun. It has no sections when the grade has no problems. */
export function planTest(
  source: ProblemSource,
  { subject, shape, timeFactor }: { subject: Subject; shape: TestShape; timeFactor: number | null },
): TestProgress {
  const sections = outline(subject, shape)
    .map(({ kind, minutes, counts }) => ({
      kind,
      limitSeconds: minutes === null || timeFactor === null ? null : minutes * 60 * timeFactor,
      usedSeconds: 0,
      slots: counts.flatMap(([topic, count]) =>
        draw(source, topic, count).map((problem) => toSlot(source, topic, problem)),
      ),
    }))
    .filter(({ slots }) => slots.length > 0);
  return { sections, sectionIndex: 0, turn: 0, shownAtSeconds: 0, setAside: [] };
}

/** A problem that this test has not shown; failing that, the one set aside longest ago. */
export function freshSlot(
  source: ProblemSource,
  progress: TestProgress,
  topic: Topic,
): TestSlot | null {
  // A word has several problems, whose ids differ only after the last dot.
  const matter = (id: string): string => (topic === "voc" ? id.replace(/\.[^.]*$/, "") : id);
  const inTest = new Set(allSlots(progress).map((slot) => matter(slot.problemId)));
  const setAside = progress.setAside.map(matter);
  const [problem] = draw(source, topic, Infinity)
    .filter(({ id }) => !inTest.has(matter(id)))
    .sort((a, b) => setAside.lastIndexOf(matter(a.id)) - setAside.lastIndexOf(matter(b.id)));
  return problem ? toSlot(source, topic, problem) : null;
}
