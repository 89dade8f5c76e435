import { applyAction, type Outcome, type ProblemAction } from "@/lib/domain/practice/apply-action";
import { currentSlot, marksOf, type Session } from "@/lib/domain/practice/session";
import { sessionReport } from "@/lib/domain/practice/session-report";
import { newProgress } from "@/lib/domain/practice/skill-progress";
import type { ActionReply } from "@/lib/domain/practice/views";
import { scoreOf } from "@/lib/domain/scoring/standing";
import type { Context } from "../context";
import { currentCourse } from "../course/current-course";
import { problemVersion } from "../course/problem-versions";
import { conflict, notFound } from "../errors";
import { loadStanding } from "../progress/load-progress";
import { withLearnerLock } from "../progress/lock-learner";
import { updateGradeRecord } from "../progress/save-progress";
import { loadOwnSession, saveChange } from "./session-store";
import { showSlot } from "./show-session";

export interface ProblemAddress {
  sessionId: string;
  slot: number;
}

/** Answers, hints, solutions and "it is showing". A repeat changes nothing and gets the stored state. */
export async function actOnProblem(
  ctx: Context,
  address: ProblemAddress,
  action: ProblemAction,
): Promise<ActionReply> {
  const { session, outcome } = await withLearnerLock(ctx, ctx.actor.id, (tx) =>
    act(tx, address, action),
  );
  const problem = await showSlot(ctx, session, address.slot);
  const next = problem.status === "open" ? null : currentSlot(session);
  return {
    unmarkable: outcome.status === "unmarkable" ? outcome.verdict : null,
    problem,
    marks: marksOf(session),
    next: next === null ? null : await showSlot(ctx, session, next),
    report:
      session.ending &&
      sessionReport(session, await loadStanding(ctx.db, ctx.actor, session), currentCourse()),
  };
}

async function act(
  ctx: Context,
  { sessionId, slot: index }: ProblemAddress,
  action: ProblemAction,
): Promise<{ session: Session; outcome: Outcome }> {
  const { db, actor, now } = ctx;
  const session = await loadOwnSession(ctx, sessionId);
  const slot = session.slots[index];
  if (!slot) throw notFound("Problem");
  const problem = await problemVersion(db, slot.problemHash);
  const stored = await db.skillProgress.findUnique({
    where: { learnerId_skillId: { learnerId: actor.id, skillId: slot.skillId } },
    omit: { learnerId: true },
  });
  const progress = stored ?? newProgress({ ...session, id: slot.skillId });

  const outcome = applyAction({ session, index, problem, progress }, action, now);
  if (outcome.status === "refused") throw conflict(outcome.message);
  if (outcome.status !== "changed") return { session, outcome };
  await saveChange(ctx, outcome);
  if (outcome.session.ending) await recordEnd(ctx, outcome.session);
  return { session: outcome.session, outcome };
}

async function recordEnd({ db, actor }: Context, session: Session): Promise<void> {
  const standing = await loadStanding(db, actor, session);
  const score = scoreOf(standing);
  await db.practiceSession.updateMany({ where: { id: session.id }, data: { endScore: score } });
  if (session.kind !== "learning" && score > standing.highestScore) {
    await updateGradeRecord(db, actor.id, session, { highestScore: score });
  }
}
