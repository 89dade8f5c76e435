import { addDays } from "@/lib/domain/access/local-day";
import { skillsOf } from "@/lib/domain/course/course";
import { SUBJECTS } from "@/lib/domain/course/subjects";
import { skillRef } from "@/lib/domain/reports/needs";
import {
  type LearnerProgress,
  PROGRESS_WEEKS,
  subjectProgress,
} from "@/lib/domain/reports/progress";
import { defaultGoal } from "@/lib/domain/scoring/score";
import type { Context } from "../context";
import { currentCourse } from "../course/current-course";
import { type Cohort, findCohortWeeks } from "./cohort";
import { loadSkills } from "./load-skills";

/** One for each learner, in the same few queries however many there are. */
export async function getProgressReports(ctx: Context, cohort: Cohort): Promise<LearnerProgress[]> {
  const { thisMonday, today } = cohort;
  const mondays = Array.from({ length: PROGRESS_WEEKS }, (_, ago) => addDays(thisMonday, -7 * ago));
  const weeks = await findCohortWeeks(ctx, cohort, mondays);
  const standings = weeks
    .filter(({ monday }) => monday === thisMonday)
    .flatMap(({ learnerId, subjects }) =>
      SUBJECTS.flatMap((subject) =>
        subjects[subject] ? { ...subjects[subject], learnerId, subject } : [],
      ),
    );
  const current = {
    OR: standings.map(({ learnerId, subject, grade }) => ({ learnerId, subject, grade })),
  };
  const records = await ctx.db.gradeRecord.findMany({ where: current });
  const skillsFor = await loadSkills(
    ctx.db,
    cohort,
    standings.length > 0 ? current : { skillId: { in: [] } },
  );

  return cohort.learners.map((learner) => ({
    learner,
    today,
    weeks: weeks.filter(({ learnerId }) => learnerId === learner.id),
    subjects: standings
      .filter(({ learnerId }) => learnerId === learner.id)
      .map(({ subject, grade, score }) => {
        const record = records.find(
          (each) => each.learnerId === learner.id && each.subject === subject,
        );
        const goal = record?.goal ?? defaultGoal(grade);
        const skills = skillsOf(currentCourse(), grade, subject).map(skillRef);
        return subjectProgress(subject, { grade, score, goal }, skills, skillsFor(learner.id));
      }),
  }));
}
