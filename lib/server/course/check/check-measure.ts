// The size and balance that the built-in course promises. A school's own additions are not held to it.
import type { ContentFault } from "@/lib/domain/course/content-fault";
import { type GradeCourse, type LanguageSkill, writtenProblems } from "@/lib/domain/course/course";
import { isPreReaderGrade } from "@/lib/domain/course/grades";
import { builtInContent, gradeFolder } from "../content-folders";
import type { CourseReading } from "../read-course";
import { faultAt } from "./check";
import { type GradeMeasures, measureGrade } from "./grade-measures";

const MOST_LONGEST_SHARE = 0.35;
/** Below this, ruling out the longest option becomes a way to guess. */
const LEAST_LONGEST_SHARE = 0.1;
const MOST_SHORTEST_SHARE = 0.45;

export function checkMeasure(reading: CourseReading): ContentFault[] {
  let below: GradeMeasures | undefined;
  return [...reading.course.grades.values()].flatMap((grade) => {
    const measures = measureGrade(grade, reading.course);
    const file = gradeFolder(builtInContent(), grade.grade, "");
    const messages = [...shortfalls(grade, measures), ...imbalances(measures, below)];
    below = measures;
    return [
      ...messages.map((message) => ({ file, path: [], message })),
      ...grade.skills.la.flatMap((skill) =>
        skillShortfalls(skill).map((message) => faultAt(reading, skill.id, message)),
      ),
      ...unusedPassages(grade).map((id) => faultAt(reading, id, "no problem uses this passage")),
    ];
  });
}

function tooFew(counts: [what: string, has: number, needs: number][]): string[] {
  return counts
    .filter(([, has, needs]) => has < needs)
    .map(([what, has, needs]) => `has ${has} ${what} and needs ${needs}`);
}

function shortfalls(grade: GradeCourse, measures: GradeMeasures): string[] {
  const early = isPreReaderGrade(grade.grade);
  const fullForms = grade.testForms.filter(
    (form) => form.language.length >= 12 && form.reading.length >= 8,
  );
  return tooFew([
    ["Language Skills skills", measures.languageSkills, 20],
    ["Reading Comprehension skills", measures.readingSkills, 10],
    ["practice passages", measures.practicePassages, 16],
    ["test passages", measures.testPassages, 4],
    ["full test forms (12 language and 8 reading problems)", fullForms.length, 2],
    ["primary words", measures.primaryWords, early ? 120 : 200],
    ["additional words", measures.additionalWords, 20],
    ["words with a picture", measures.picturedWords, early ? 60 : 0],
    ["problem types", measures.problemTypes, 10],
  ]);
}

function imbalances(measures: GradeMeasures, below?: GradeMeasures): string[] {
  const percent = (share: number): string => `${(share * 100).toFixed(1)}%`;
  const found: string[] = [];
  if (measures.longestShare > MOST_LONGEST_SHARE) {
    found.push(
      `the right option is the longest in ${percent(measures.longestShare)} of choice problems, ` +
        `over ${percent(MOST_LONGEST_SHARE)}: ${measures.longestIds.join(" ")}`,
    );
  }
  if (measures.longestShare < LEAST_LONGEST_SHARE) {
    found.push(
      `the right option is the longest in only ${percent(measures.longestShare)} of choice problems, ` +
        `under ${percent(LEAST_LONGEST_SHARE)}; about one in five is fair`,
    );
  }
  if (measures.shortestShare > MOST_SHORTEST_SHARE) {
    found.push(
      `the right option is the shortest in ${percent(measures.shortestShare)} of choice problems, ` +
        `over ${percent(MOST_SHORTEST_SHARE)}`,
    );
  }
  if (below && measures.readability <= below.readability) {
    found.push(
      `its passages' median readability (${measures.readability.toFixed(1)}) is no higher ` +
        `than grade ${below.grade}'s (${below.readability.toFixed(1)})`,
    );
  }
  return found;
}

function skillShortfalls(skill: LanguageSkill): string[] {
  const needsQuickDemo = skill.demo.length >= 5 && skill.quickSteps.length === 0;
  return [
    ...tooFew([
      ["assisted exercises", skill.assisted.length, 2],
      ["exercises", skill.exercises.length, 14],
      ["problem types", new Set(skill.exercises.map((problem) => problem.type)).size, 2],
    ]),
    ...(needsQuickDemo ? ["needs “quick”, since its demo has 5 or more steps"] : []),
  ];
}

function unusedPassages(grade: GradeCourse): string[] {
  const items = writtenProblems(grade).flatMap((problem) => problem.items);
  const used = new Set(items.flatMap((item) => ("id" in item ? [item.id] : [])));
  return grade.passages.map((passage) => passage.id).filter((id) => !used.has(id));
}
