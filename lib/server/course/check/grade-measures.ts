import {
  type Course,
  type GradeCourse,
  type Passage,
  writtenProblems,
} from "@/lib/domain/course/course";
import { uncoveredStandards } from "@/lib/domain/course/standards";
import { allWordProblems } from "@/lib/domain/course/word-problems";
import { plainText } from "@/lib/domain/problems/plain-text";
import { wordsIn } from "./check";

export interface GradeMeasures {
  grade: number;
  languageSkills: number;
  readingSkills: number;
  problems: number;
  practicePassages: number;
  testPassages: number;
  primaryWords: number;
  additionalWords: number;
  picturedWords: number;
  problemTypes: number;
  /** Of one-answer text choices, the share whose right option is strictly the longest, or shortest. */
  longestShare: number;
  shortestShare: number;
  longestIds: string[];
  readability: number;
  uncoveredStandards: string[];
}

/** The Automated Readability Index, which comes out near a school grade. */
function readabilityOf(passage: Passage): number {
  const text = plainText(passage.pages.map((page) => page.text).join("\n"))
    .split("\n")
    .filter((line) => /[.!?]/.test(line) && !line.startsWith("|"))
    .join(" ")
    .replace(/\b(Mr|Mrs|Ms|Dr|St)\./g, "$1");
  const words = wordsIn(text);
  const sentences = text.match(/[.!?]+[”"’)]*(?=\s+[^a-z]|$)/g)?.length ?? 1;
  return (4.71 * words.join("").length) / words.length + (0.5 * words.length) / sentences - 21.43;
}

function median(values: number[]): number {
  const sorted = values.toSorted((a, b) => a - b);
  const middle = (sorted.length - 1) / 2;
  return ((sorted[Math.floor(middle)] ?? 0) + (sorted[Math.ceil(middle)] ?? 0)) / 2;
}

function optionLengths(grade: GradeCourse): { id: string; right: number; wrong: number[] }[] {
  return writtenProblems(grade).flatMap(({ id, parts }) =>
    parts.flatMap((part) => {
      if (part.interaction !== "choose" || part.take !== "one") return [];
      const lengths = (correct: boolean): number[] =>
        part.options
          .filter((option) => option.correct === correct)
          .map(({ text }) => plainText(text).length);
      const [right = 0] = lengths(true);
      return right > 0 ? [{ id, right, wrong: lengths(false) }] : [];
    }),
  );
}

export function measureGrade(grade: GradeCourse, course: Course): GradeMeasures {
  const { la, voc } = grade.skills;
  const problems = writtenProblems(grade);
  const everything = [...problems, ...voc.flatMap((word) => allWordProblems(word, course))];
  const choices = optionLengths(grade);
  const longest = choices.filter(({ right, wrong }) => right > Math.max(...wrong));
  const shortest = choices.filter(({ right, wrong }) => right < Math.min(...wrong));
  const prose = grade.passages.filter(({ genre }) => genre !== "poem" && genre !== "drama");
  return {
    grade: grade.grade,
    languageSkills: la.filter((skill) => skill.strand === "language").length,
    readingSkills: la.filter((skill) => skill.strand === "reading").length,
    problems: problems.length,
    practicePassages: grade.passages.filter((passage) => passage.use === "practice").length,
    testPassages: grade.passages.filter((passage) => passage.use === "test").length,
    primaryWords: voc.length,
    additionalWords: grade.chapters.voc.flatMap((chapter) => chapter.additional).length,
    picturedWords: voc.filter((word) => word.picture).length,
    problemTypes: new Set(everything.flatMap(({ parts }) => parts.map((part) => part.type))).size,
    longestShare: longest.length / (choices.length || 1),
    shortestShare: shortest.length / (choices.length || 1),
    longestIds: longest.map(({ id }) => id),
    readability: median(prose.map(readabilityOf)),
    uncoveredStandards: uncoveredStandards(
      grade.grade,
      la.flatMap((skill) => skill.standards),
    ),
  };
}
