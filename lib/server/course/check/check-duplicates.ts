import type { ContentFault } from "@/lib/domain/course/content-fault";
import { type Word, writtenProblems } from "@/lib/domain/course/course";
import { describeQuestion } from "@/lib/domain/problems/describe";
import { faceKey, type Problem } from "@/lib/domain/problems/problem";
import type { CourseReading } from "../read-course";
import { faultAt, wordsIn } from "./check";

/** Problems that share this much of their word pairs are one problem with a word swapped. */
const NEAR_DUPLICATE_OVERLAP = 0.8;

export function checkDuplicates(reading: CourseReading): ContentFault[] {
  return [...repeatedProblems(reading), ...repeatedWords(reading)];
}

function fingerprint(problem: Problem): Set<string> {
  const items = [...problem.items, ...problem.parts.flatMap((part) => part.items)];
  const media = items.flatMap((item) => {
    if (item.kind === "audio_only") return item.speech;
    if (item.kind === "image_zoom") return item.pictures.map((picture) => picture.source);
    return "id" in item ? item.id : [];
  });
  const faces = problem.parts.flatMap((part) => {
    if (part.interaction === "blanks") {
      return part.blanks.flatMap((blank) =>
        blank.kind === "typed" ? blank.accepted : blank.options.map((option) => option.text),
      );
    }
    return ("tiles" in part ? part.tiles : part.options).map(faceKey);
  });
  const words = wordsIn([describeQuestion(problem), ...media].join(" ").toLowerCase());
  return new Set([...words.map((word, index) => `${word} ${words[index + 1]}`), ...faces]);
}

function overlap(a: Set<string>, b: Set<string>): number {
  let shared = 0;
  for (const piece of a) if (b.has(piece)) shared++;
  return shared / (a.size + b.size - shared);
}

function repeatedProblems(reading: CourseReading): ContentFault[] {
  const exact = new Map<string, string>();
  return [...reading.course.grades.values()].flatMap((grade) => {
    const prints = writtenProblems(grade).map((problem) => ({
      id: problem.id,
      print: fingerprint(problem),
    }));
    return prints.flatMap(({ id, print }, index) => {
      const key = [...print].sort().join("\n");
      const twin =
        exact.get(key) ??
        prints
          .slice(0, index)
          .find((other) => overlap(print, other.print) >= NEAR_DUPLICATE_OVERLAP)?.id;
      exact.set(key, id);
      return twin ? [faultAt(reading, id, `is nearly the same problem as ${twin}`)] : [];
    });
  });
}

function repeatedWords(reading: CourseReading): ContentFault[] {
  const taught = new Map<string, Word>();
  return [...reading.course.grades.values()]
    .flatMap((grade) => grade.skills.voc)
    .flatMap((word) => {
      const sense = `${word.name.toLowerCase()} ${word.partOfSpeech}`;
      const earlier = taught.get(sense);
      taught.set(sense, word);
      if (!earlier) return [];
      return [
        faultAt(reading, word.id, `“${word.name}” is already taught in grade ${earlier.grade}`),
      ];
    });
}
