import { toHundredths } from "../scoring/score";
import { fillMinutes } from "./fill-minutes";
import type { Learner } from "./learner";
import { FULL_POINTS, isOpen, MAX_POINTS, newRow, topicOf, type Week, withRow } from "./week";

const BATCH_POINTS = 25;

interface Batch {
  /** Skills that a teacher assigned and that have no row yet. */
  assignedIds?: string[];
  onlyAssigned?: boolean;
}

/** Adds about 25 points of whatever would come next. The week is unchanged if nothing would. */
export function addExtraWork(learner: Learner, before: Week, batch: Batch = {}): Week {
  const points = Math.min(BATCH_POINTS, MAX_POINTS - before.points);
  return learner.enrollments
    .flatMap((enrollment) =>
      fillMinutes(learner, enrollment, {
        minutes: (enrollment.weeklyMinutes * points) / FULL_POINTS,
        pace: before.subjects[enrollment.subject]?.pace ?? 1,
        unfinishedIds: [],
        // A skill that the learner is stuck on has had its share of this week.
        taken: new Set(
          before.rows.filter((row) => isOpen(row) || row.status === "stuck").map(topicOf),
        ),
        assignedIds: batch.assignedIds ?? [],
      }),
    )
    .filter((draft) => draft.byTeacher || !batch.onlyAssigned)
    .reduce((week, draft) => {
      const worth = toHundredths(draft.minutes * week.pointsPerMinute);
      return withRow(week, newRow(week.rows, draft, "extra", worth));
    }, before);
}
