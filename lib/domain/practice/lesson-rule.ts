import type { Skill } from "../course/course";
import { isPreReaderGrade } from "../course/grades";

export const LESSON_LENGTH = 10;

export function streakFor(skill: Skill): number {
  if (skill.subject === "voc") return 2;
  return skill.streak ?? (isPreReaderGrade(skill.grade) ? 2 : 3);
}

/** Takes whether each answer so far was first-time correct, oldest first. */
export function lessonPasses(marks: boolean[], streak: number): boolean {
  if (!marks.at(-1)) return false;
  return (
    marks.length >= LESSON_LENGTH || marks.slice(-(streak + 1)).filter(Boolean).length >= streak
  );
}
