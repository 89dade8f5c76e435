import { localDay } from "@/lib/domain/access/local-day";
import { recordOf } from "@/lib/domain/assignments/learner";
import { targetsOf } from "@/lib/domain/assignments/move-up";
import type { Subject } from "@/lib/domain/course/subjects";
import {
  type GradeScore,
  honorOf,
  type HonorStatus,
  positionOf,
  quarterOf,
  starsFor,
} from "@/lib/domain/rewards/honors";
import { requireLearner } from "../access/scope";
import type { Context } from "../context";
import { loadLearner } from "../weeks/load-learner";

export interface SubjectHonor extends HonorStatus, GradeScore {
  goal: number;
  stars: number;
}

export type Honors = Partial<Record<Subject, SubjectHonor>>;

/** Only for the subjects in which the learner is placed. */
export async function getHonors(ctx: Context, userId?: string): Promise<Honors> {
  const actor = await requireLearner(ctx, userId);
  const { learner } = await loadLearner(ctx.db, actor, "none");
  const { lastDay } = quarterOf(learner.schoolYear, localDay(ctx.now, learner.calendar.timeZone));
  const reached = await ctx.db.achievement.findMany({
    where: { learnerId: actor.id, reference: lastDay },
  });
  const honors: Honors = {};
  for (const enrollment of learner.enrollments) {
    const { subject } = enrollment;
    const { grade, highestScore, goal } = recordOf(learner, subject, enrollment.currentGrade);
    const targets = targetsOf(learner, enrollment, ctx.now);
    const held = reached.filter((each) => each.subject === subject).map(({ kind }) => kind);
    const status = honorOf(positionOf({ grade, highestScore }), targets, held);
    const stars = starsFor(highestScore, goal);
    honors[subject] = { ...targets, status, grade, highestScore, goal, stars };
  }
  return honors;
}
