import { gradeName } from "@/lib/domain/course/grades";
import { type Subject, SUBJECT_NAMES } from "@/lib/domain/course/subjects";
import type { Context } from "../context";
import { withLearnerLock } from "../progress/lock-learner";
import { updateGradeRecord } from "../progress/update-grade-record";
import { changeLearners } from "./change-learners";

export interface GradeChoice {
  learnerIds: string[];
  subjects: readonly Subject[];
  grade: number;
}

export function lockGrade(ctx: Context, choice: GradeChoice, locked: boolean): Promise<void> {
  return changeGrade(ctx, choice, locked ? "Locked a grade" : "Unlocked a grade", { locked });
}

/** The score at which the grade counts as complete. */
export function setGradeGoal(ctx: Context, choice: GradeChoice, goal: number): Promise<void> {
  return changeGrade(ctx, choice, "Set a grade's goal score", { goal });
}

function changeGrade(
  ctx: Context,
  { learnerIds, subjects, grade }: GradeChoice,
  action: string,
  change: { locked?: boolean; goal?: number },
): Promise<void> {
  const course = `${gradeName(grade)} ${subjects.map((each) => SUBJECT_NAMES[each]).join(" and ")}`;
  const detail = change.goal === undefined ? course : `${course}: ${change.goal}`;
  return changeLearners(ctx, learnerIds, { action, detail }, async (tx, learners) => {
    for (const { id } of learners) {
      await withLearnerLock(tx, id, async ({ db }) => {
        for (const subject of subjects) await updateGradeRecord(db, id, { subject, grade }, change);
      });
    }
  });
}
