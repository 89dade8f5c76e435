import { gradeName } from "@/lib/domain/course/grades";
import { type Subject, SUBJECT_NAMES } from "@/lib/domain/course/subjects";
import type { Context } from "../context";
import { badRequest } from "../errors";
import { schoolGradeOrDefault } from "../progress/current-grades";
import { saveStudyPlan } from "../progress/save-study-plan";
import { settings } from "../settings";
import { changeLearners } from "./change-learners";

/** A grade, each learner's own school grade, or no change to a subject that is placed already. */
export type StartChoice = number | "school" | "keep";

export function placeLearners(
  ctx: Context,
  ids: string[],
  choices: Record<Subject, StartChoice>,
): Promise<void> {
  const entries = Object.entries(choices) as [Subject, StartChoice][];
  const detail = entries
    .filter(([, choice]) => choice !== "keep")
    .map(([subject, choice]) => {
      const start = typeof choice === "number" ? gradeName(choice) : "school grade";
      return `${SUBJECT_NAMES[subject]}: ${start}`;
    })
    .join(", ");
  return changeLearners(ctx, ids, { action: "Placed directly", detail }, async (tx, learners) => {
    const { maxGrade } = settings();
    if (entries.some(([, choice]) => typeof choice === "number" && choice > maxGrade)) {
      throw badRequest(`The course goes up to ${gradeName(maxGrade)} here.`);
    }
    const enrolled = await tx.db.enrollment.findMany({ where: { learnerId: { in: ids } } });
    for (const learner of learners) {
      const plans = entries.flatMap(([subject, choice]) => {
        const placed = enrolled.some((e) => e.learnerId === learner.id && e.subject === subject);
        if (choice === "keep" && placed) return [];
        const startGrade = typeof choice === "number" ? choice : schoolGradeOrDefault(learner);
        return [{ subject, startGrade, grades: [] }];
      });
      await saveStudyPlan(tx, learner, plans);
    }
    await tx.db.user.updateMany({ where: { id: { in: ids } }, data: { placementOpen: false } });
  });
}
