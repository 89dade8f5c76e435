import type { Item, Page, Picture, Problem } from "../problems/problem";
import type { Genre } from "../problems/problem-types";
import type { Strand, Subject } from "./subjects";

export interface DemoStep {
  tell: string;
  board: Item[];
  reveals: { question: string; answer: string }[];
}

interface SkillBase {
  id: string;
  name: string;
  grade: number;
  /** Chapters and skills count from 1 within a grade and subject, in teaching order. */
  chapter: number;
  seq: number;
  /** The time allowed for one problem. */
  seconds: number;
}

export interface LanguageSkill extends SkillBase {
  subject: "la";
  strand: Strand;
  standards: string[];
  demo: DemoStep[];
  /** Indexes of the quick demo's steps; empty when there is none. */
  quickSteps: number[];
  video?: string;
  streak?: number;
  assisted: Problem[];
  exercises: Problem[];
}

export interface Word extends SkillBase {
  subject: "voc";
  partOfSpeech: string;
  definition: string;
  examples: string[];
  cloze?: string;
  picture?: Picture;
  avoid: string[];
  /** What the voice is given to say the word. */
  speech: string;
  /** `recording/<grade>/<file>`, played in place of the voice. */
  recording?: string;
}

export type Skill = LanguageSkill | Word;

export interface Chapter {
  id: number;
  name: string;
  skills: Skill[];
  /** Extra word cards, which are not practiced. */
  additional: Word[];
}

export interface Passage {
  id: string;
  grade: number;
  title: string;
  genre: Genre;
  use: "practice" | "test";
  pages: Page[];
}

export interface TestForm {
  language: Problem[];
  reading: Problem[];
}

export interface GradeCourse {
  grade: number;
  chapters: Record<Subject, Chapter[]>;
  skills: { la: LanguageSkill[]; voc: Word[] };
  passages: Passage[];
  testForms: TestForm[];
}

export interface Course {
  /** Only the grades that have content, lowest first. */
  grades: Map<number, GradeCourse>;
  skills: Map<string, Skill>;
}

export function skillsOf(course: Course, grade: number, subject: Subject): Skill[] {
  return course.grades.get(grade)?.skills[subject] ?? [];
}

/** Every problem that was written, as opposed to made from a word entry. */
export function writtenProblems(grade: GradeCourse): Problem[] {
  return [
    ...grade.skills.la.flatMap((skill) => [...skill.assisted, ...skill.exercises]),
    ...grade.testForms.flatMap((form) => [...form.language, ...form.reading]),
  ];
}
