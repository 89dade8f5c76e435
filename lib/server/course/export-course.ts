import {
  type Course,
  type GradeCourse,
  type Word,
  writtenProblems,
} from "@/lib/domain/course/course";
import { SECTION_OF } from "@/lib/domain/course/subjects";
import { describeQuestion, describeResponse } from "@/lib/domain/problems/describe";
import { rightResponse } from "@/lib/domain/problems/model-responses";
import { plainText } from "@/lib/domain/problems/plain-text";
import { faceName, type Problem } from "@/lib/domain/problems/problem";

/** The compiled course with its keys, one record a line of `content export`. */
export function exportCourse(course: Course): object[] {
  return [...course.grades.values()].flatMap(gradeRecords);
}

function gradeRecords(course: GradeCourse): object[] {
  const { grade } = course;
  return [
    ...course.skills.la.map((skill) => ({
      kind: "skill",
      grade,
      section_type: SECTION_OF[skill.strand],
      skill_id: skill.id,
      name: skill.name,
      standards: skill.standards,
      chapter: course.chapters.la[skill.chapter - 1]?.name,
      demo: skill.demo.map((step) => plainText(step.tell)),
    })),
    ...writtenProblems(course).map((problem) => problemRecord(grade, problem)),
    ...course.passages.map(({ id, title, genre, use, pages }) => ({
      ...{ kind: "passage", grade, passage_id: id, title, genre, use },
      text: plainText(pages.map((page) => page.text).join("\n\n")),
    })),
    ...course.chapters.voc.flatMap((chapter) => [
      ...(chapter.skills as Word[]).map((word) => wordRecord(word, "primary", chapter.name)),
      ...chapter.additional.map((word) => wordRecord(word, "additional", chapter.name)),
    ]),
  ];
}

function problemRecord(grade: number, problem: Problem): object {
  const [part, ...otherParts] = problem.parts;
  const choices = part?.interaction === "choose" && otherParts.length === 0 ? part.options : null;
  const items = [...problem.items, ...problem.parts.flatMap((each) => each.items)];
  return {
    kind: "problem",
    grade,
    skill_id: problem.skillId,
    problem_id: problem.id,
    problem_type: problem.type,
    pool: problem.pool,
    passage_ids: items.flatMap((item) => ("id" in item ? [item.id] : [])),
    prompt: describeQuestion(problem),
    audio: items.flatMap((item) => (item.kind === "audio_only" ? [item.speech] : [])),
    pictures: items.flatMap((item) =>
      item.kind === "image_zoom" ? item.pictures.map((picture) => picture.label) : [],
    ),
    options: choices?.map((option) => ({
      text: plainText(faceName(option)),
      correct: option.correct,
      reason: option.reason && plainText(option.reason),
    })),
    answer: describeResponse(problem, rightResponse(problem)),
    hints: problem.hints.map(plainText),
    solution: plainText(problem.why),
  };
}

function wordRecord(word: Word, keywordType: string, chapter: string): object {
  return {
    kind: "word",
    grade: word.grade,
    word: word.name,
    keyword_type: keywordType,
    pos: word.partOfSpeech,
    definition: word.definition,
    examples: word.examples,
    skill_id: word.id,
    chapter,
    picture: word.picture?.source,
  };
}
