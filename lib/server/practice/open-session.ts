import { standingOf } from "@/lib/domain/assignments/learner";
import { wantedSkillIds } from "@/lib/domain/assignments/next-task";
import type { PracticeTarget } from "@/lib/domain/practice/links";
import { planSession } from "@/lib/domain/practice/plan-session";
import type { Session } from "@/lib/domain/practice/session";
import type { SessionView } from "@/lib/domain/practice/views";
import { AFFICIENCY_NOTICE } from "@/lib/domain/scoring/overviews";
import { isAllProficient, type Standing } from "@/lib/domain/scoring/standing";
import type { Context } from "../context";
import { currentCourse } from "../course/current-course";
import { problemHash, storeProblemVersions } from "../course/problem-versions";
import { conflict, notFound } from "../errors";
import { newId } from "../ids";
import { requireOpenGrade } from "../progress/load-progress";
import { withLearnerLock } from "../progress/lock-learner";
import { currentWeek } from "../weeks/current-week";
import { toSession, toSessionRow } from "./session-store";
import { showSession } from "./show-session";

/** Resumes the actor's open session for this target, or starts one. Null when there is nothing to ask. */
export async function openSession(
  ctx: Context,
  target: PracticeTarget,
): Promise<SessionView | null> {
  const session = await withLearnerLock(ctx, ctx.actor.id, async (tx) => {
    const { learner, week } = await currentWeek(tx, tx.actor, target);
    const standing = standingOf(learner, target.subject, target.grade);
    requireOpen(target, standing);
    const wanted = week && target.path ? wantedSkillIds(week, target) : [];
    return (await resume(tx, target)) ?? start(tx, target, standing, wanted);
  });
  return session && showSession(ctx, session);
}

function requireOpen({ kind, skillId }: PracticeTarget, standing: Standing): void {
  requireOpenGrade(standing);
  if (kind === "afficiency" && !isAllProficient(standing)) throw conflict(AFFICIENCY_NOTICE);
  if (kind === "learning" && !standing.skills.some(({ skill }) => skill.id === skillId)) {
    throw notFound("Skill");
  }
}

async function resume(
  { db, actor, now }: Context,
  target: PracticeTarget,
): Promise<Session | null> {
  const { kind, subject, grade } = target;
  const skillId = kind === "learning" ? target.skillId : null;
  // The time away is not work, so the gap since the last action is dropped.
  const [row] = await db.practiceSession.updateManyAndReturn({
    where: { learnerId: actor.id, ending: null, kind, subject, grade, skillId },
    data: { path: target.path ?? null, lastActionAt: now, tabHidden: false },
  });
  return row ? toSession(row) : null;
}

async function start(
  { db, actor, now, random }: Context,
  target: PracticeTarget,
  standing: Standing,
  wanted: string[],
): Promise<Session | null> {
  const { kind, skillId = null, path = null } = target;
  const planned = planSession(
    {
      id: newId(),
      kind,
      skillId,
      path,
      timeAllowance: actor.timeAllowance,
      wantedSkillIds: wanted,
    },
    standing,
    { course: currentCourse(), now, random, hashOf: problemHash },
  );
  if (!planned) return null;
  await storeProblemVersions(db, planned.problems);
  await db.practiceSession.createMany({ data: toSessionRow(actor.id, planned.session) });
  return planned.session;
}
