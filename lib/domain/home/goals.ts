import type { LocalDay } from "../access/local-day";
import { type Subject, SUBJECTS } from "../course/subjects";
import type { GradeScore } from "../rewards/honors";

export const GOALS_SHOWN = 3;

export interface SubjectGoal {
  grade: number;
  score: number;
  reached: boolean;
}

export interface GoalView extends Partial<Record<Subject, SubjectGoal>> {
  id: string;
  day: LocalDay;
  reward: string;
}

export type StoredGoal = Pick<GoalView, "id" | "day" | "reward"> &
  Record<`${Subject}${"Grade" | "Score"}`, number | null>;

/** A subject's goal shows until the learner has left its grade, and a row while it has either. */
export function goalsToShow(
  goals: StoredGoal[],
  standings: Partial<Record<Subject, GradeScore>>,
): GoalView[] {
  return goals.flatMap((goal) => {
    const view: GoalView = { id: goal.id, day: goal.day, reward: goal.reward };
    for (const subject of SUBJECTS) {
      const [grade, score] = [goal[`${subject}Grade`], goal[`${subject}Score`]];
      const now = standings[subject];
      if (grade === null || score === null || grade < (now?.grade ?? 0)) continue;
      view[subject] = { grade, score, reached: now?.grade === grade && now.highestScore >= score };
    }
    return view.la || view.voc ? [view] : [];
  });
}
