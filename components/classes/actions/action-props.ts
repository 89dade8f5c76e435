import { countOf } from "@/lib/domain/classes/names";
import type { ActionSetting, ClassLearner } from "@/lib/domain/classes/views";
import type { Subject } from "@/lib/domain/course/subjects";

export interface ActionProps {
  /** At least one. */
  learners: ClassLearner[];
  setting: ActionSetting;
  /** The class from which they were chosen. */
  classId?: string;
  onClose: () => void;
}

export function idsOf(learners: ClassLearner[]): string[] {
  return learners.map(({ id }) => id);
}

/** One learner's name, or how many they are. */
export function whom([first, ...others]: ClassLearner[]): string {
  return first && others.length === 0 ? first.name : countOf(others.length + 1, "learner");
}

/** What most of the learners have, for a form to start from. */
export function commonest<T>(values: T[]): T | undefined {
  const counts = new Map<T, number>();
  for (const value of values) counts.set(value, (counts.get(value) ?? 0) + 1);
  return [...counts].sort(([, one], [, other]) => other - one)[0]?.[0];
}

export function usualGrade({ learners, setting }: ActionProps, subject: Subject): number {
  const grades = learners.map((each) => each.subjects[subject].grade ?? each.schoolGrade);
  return Math.min(commonest(grades) ?? 0, setting.maxGrade);
}
