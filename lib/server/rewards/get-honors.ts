import { localDay } from "@/lib/domain/access/local-day";
import { type Learner, recordOf } from "@/lib/domain/assignments/learner";
import { targetsOf } from "@/lib/domain/assignments/move-up";
import {
  type Achievement,
  honorOf,
  type Honors,
  positionOf,
  quarterOf,
  starsFor,
} from "@/lib/domain/rewards/honors";
import { requireLearner } from "../access/scope";
import type { Actor, Context } from "../context";
import { Prisma } from "../database/generated/client";
import { type Read, readRows, runRead } from "../database/reads";
import { loadLearner } from "../weeks/load-learner";

type Reached = Pick<Achievement, "kind" | "subject">;

/** Only for the subjects in which the learner is placed. */
export async function getHonors(ctx: Context, userId?: string): Promise<Honors> {
  const actor = await requireLearner(ctx, userId);
  const { learner } = await loadLearner(ctx.db, actor, "none");
  return runRead(ctx.db, honorsRead(actor, learner, ctx.now));
}

export function honorsRead({ id }: Actor, learner: Learner, now: Date): Read<Honors> {
  const { lastDay } = quarterOf(learner.schoolYear, localDay(now, learner.calendar.timeZone));
  return readRows(
    Prisma.sql`SELECT "kind", "subject" FROM "Achievement"
      WHERE "learnerId" = ${id} AND "reference" = ${lastDay}`,
    (reached: Reached[]) => honorsOf(learner, reached, now),
  );
}

function honorsOf(learner: Learner, reached: Reached[], now: Date): Honors {
  const honors: Honors = {};
  for (const enrollment of learner.enrollments) {
    const { subject } = enrollment;
    const { grade, highestScore, goal } = recordOf(learner, subject, enrollment.currentGrade);
    const targets = targetsOf(learner, enrollment, now);
    const held = reached.filter((each) => each.subject === subject).map(({ kind }) => kind);
    const status = honorOf(positionOf({ grade, highestScore }), targets, held);
    const stars = starsFor(highestScore, goal);
    honors[subject] = { ...targets, status, grade, highestScore, goal, stars };
  }
  return honors;
}
