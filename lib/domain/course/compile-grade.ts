import type { z } from "zod";
import type { Problem } from "../problems/problem";
import { compileItems, compilePassage, type Library } from "./compile-items";
import { compileProblem, type ProblemHome } from "./compile-problem";
import { compileWord } from "./compile-word";
import {
  type ContentFault,
  describeIssue,
  type Place,
  required,
  SourceError,
} from "./content-fault";
import type { Chapter, GradeCourse, LanguageSkill, TestForm, Word } from "./course";
import {
  type ProblemSource,
  type SkillSource,
  SOURCE_SCHEMAS,
  type SourceKind,
  type WordSource,
} from "./source-schemas";

export interface SourceFile {
  file: string;
  kind: SourceKind;
  data: unknown;
}

export interface GradeSource {
  grade: number;
  files: SourceFile[];
  figures: Map<string, string>;
}

/** Collects mistakes, and where each id was defined. */
export interface Findings {
  faults: ContentFault[];
  places: Map<string, Place>;
}

type Parsed<K extends SourceKind> = { file: string; source: z.infer<(typeof SOURCE_SCHEMAS)[K]> };
type Job = GradeSource & Library & Findings;

const SECONDS_PER_LANGUAGE_PROBLEM = 180;

/** Whatever has a mistake is reported and left out; the rest of the grade stands. */
export function compileGrade(source: GradeSource, findings: Findings): GradeCourse {
  const job: Job = { ...source, ...findings, passages: new Map() };
  for (const { file, source: passage } of parseFiles(job, "passages")) {
    for (const compiled of define(job, { file, path: [] }, () => compilePassage(passage, job))) {
      job.passages.set(compiled.id, compiled);
    }
  }
  const chapters = { la: languageChapters(job), voc: wordChapters(job) };
  const skills = {
    la: chapters.la.flatMap((chapter) => chapter.skills as LanguageSkill[]),
    voc: chapters.voc.flatMap((chapter) => chapter.skills as Word[]),
  };
  const testForms = parseFiles(job, "tests").map((form) => compileTestForm(job, form, skills.la));
  return { grade: job.grade, chapters, skills, passages: [...job.passages.values()], testForms };
}

function parseFiles<K extends SourceKind>(job: Job, kind: K): Parsed<K>[] {
  return job.files
    .filter((file) => file.kind === kind)
    .flatMap(({ file, data }) => {
      const result = SOURCE_SCHEMAS[kind].safeParse(data, { reportInput: true });
      if (result.success) return [{ file, source: result.data } as Parsed<K>];
      for (const issue of result.error.issues) {
        job.faults.push({ file, path: issue.path as Place["path"], message: describeIssue(issue) });
      }
      return [];
    });
}

/** Compiles one thing with an id: a list of it, or an empty list and a fault. */
function define<T extends { id: string }>(job: Job, place: Place, compile: () => T): T[] {
  try {
    const compiled = compile();
    const earlier = job.places.get(compiled.id);
    if (earlier) throw new SourceError("id", `is already used in ${earlier.file}`);
    job.places.set(compiled.id, place);
    return [compiled];
  } catch (error) {
    if (!(error instanceof SourceError)) throw error;
    job.faults.push({
      file: place.file,
      path: [...place.path, error.field],
      message: error.message,
    });
    return [];
  }
}

function compileProblems(
  job: Job,
  place: Place,
  sources: ProblemSource[],
  homeOf: (source: ProblemSource) => ProblemHome,
): Problem[] {
  return sources.flatMap((source, index) =>
    define(job, { file: place.file, path: [...place.path, index] }, () =>
      compileProblem(source, homeOf(source), job),
    ),
  );
}

function compileSkill(job: Job, file: string, source: SkillSource): LanguageSkill {
  const { id, name, strand, standards, video, streak } = source;
  const problems = (field: "assisted" | "exercises", pool: Problem["pool"]): Problem[] =>
    compileProblems(job, { file, path: [field] }, source[field], () => ({
      idPrefix: id,
      skillId: id,
      pool,
    }));
  if (source.quick?.some((step) => step > source.demo.length)) {
    throw new SourceError("quick", "names a step that the demo does not have");
  }
  const assisted = problems("assisted", "assisted");
  const exercises = problems("exercises", "exercise");
  if (exercises.length === 0) throw new SourceError("exercises", "has no exercise that works");
  return {
    ...{ subject: "la", id, name, strand, standards, video, streak, assisted, exercises },
    grade: job.grade,
    chapter: 0,
    seq: 0,
    seconds: source.seconds ?? SECONDS_PER_LANGUAGE_PROBLEM,
    quickSteps: source.quick?.map((step) => step - 1) ?? [],
    demo: source.demo.map((step) => ({
      tell: step.tell,
      board: compileItems({ ...step, text: step.show }, job),
      reveals: Object.entries(step.reveal ?? {}).map(([question, answer]) => ({
        question,
        answer,
      })),
    })),
  };
}

function byOrder(a: { source: { order: number } }, b: { source: { order: number } }): number {
  return a.source.order - b.source.order;
}

function numbered(chapters: Omit<Chapter, "id">[]): Chapter[] {
  let seq = 0;
  return chapters.map(({ name, skills, additional }, index) => ({
    id: index + 1,
    name,
    skills: skills.map((skill) => ({ ...skill, chapter: index + 1, seq: ++seq })),
    additional: additional.map((word) => ({ ...word, chapter: index + 1 })),
  }));
}

function languageChapters(job: Job): Chapter[] {
  const byName = new Map<string, LanguageSkill[]>();
  for (const { file, source } of parseFiles(job, "skills").sort(byOrder)) {
    for (const skill of define(job, { file, path: [] }, () => compileSkill(job, file, source))) {
      byName.set(source.chapter, [...(byName.get(source.chapter) ?? []), skill]);
    }
  }
  return numbered([...byName].map(([name, skills]) => ({ name, skills, additional: [] })));
}

function wordChapters(job: Job): Chapter[] {
  const chapters = parseFiles(job, "words")
    .sort(byOrder)
    .map(({ file, source }) => {
      const words = (field: string, sources: WordSource[] = []): Word[] =>
        sources.flatMap((word, index) =>
          define(job, { file, path: [field, index] }, () => compileWord(word, job)),
        );
      return {
        name: source.name,
        skills: words("words", source.words),
        additional: words("additional", source.additional),
      };
    });
  return numbered(chapters);
}

function compileTestForm(
  job: Job,
  { file, source }: Parsed<"tests">,
  skills: LanguageSkill[],
): TestForm {
  const homeOf = (problem: ProblemSource): ProblemHome => {
    const skillId = required(problem.skill, "skill");
    if (!skills.some((skill) => skill.id === skillId)) {
      throw new SourceError("skill", `there is no skill “${skillId}” in this grade`);
    }
    return { idPrefix: `test-${job.grade}`, skillId, pool: "test" };
  };
  return {
    language: compileProblems(job, { file, path: ["language"] }, source.language, homeOf),
    reading: compileProblems(job, { file, path: ["reading"] }, source.reading, homeOf),
  };
}
