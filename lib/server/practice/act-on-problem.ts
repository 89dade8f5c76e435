import { applyAction, type Outcome, type ProblemAction } from "@/lib/domain/practice/apply-action";
import { currentSlot, marksOf } from "@/lib/domain/practice/session";
import { sessionReport } from "@/lib/domain/practice/session-report";
import { newProgress } from "@/lib/domain/practice/skill-progress";
import type { ActionReply } from "@/lib/domain/practice/views";
import type { Context } from "../context";
import { currentCourse } from "../course/current-course";
import { problemVersion } from "../course/problem-versions";
import { conflict, notFound } from "../errors";
import { loadStanding } from "../progress/load-progress";
import { lockingIfRaced } from "../progress/lock-learner";
import { type Desk, loadDesk, saveChange, type Saved } from "./session-store";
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
  ahead?: Desk | null,
): Promise<ActionReply> {
  const { session, outcome, standing } = await lockingIfRaced(
    ctx,
    ctx.actor.id,
    async (tx, isRetry) => {
      const desk = await loadDesk(tx, address.sessionId, address.slot, isRetry ? undefined : ahead);
      return act(tx, desk, address.slot, action);
    },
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
      sessionReport(
        session,
        standing ?? (await loadStanding(ctx.db, ctx.actor, session)),
        currentCourse(),
      ),
  };
}

async function act(
  ctx: Context,
  desk: Desk,
  index: number,
  action: ProblemAction,
): Promise<Saved & { outcome: Outcome }> {
  const { session } = desk;
  const slot = session.slots[index];
  if (!slot) throw notFound("Problem");
  const { skillId } = slot;
  const problem = await problemVersion(ctx.db, slot.problemHash);
  const progress = desk.progress ?? newProgress({ ...session, id: skillId });

  const outcome = applyAction({ session, index, problem, progress }, action, ctx.now);
  if (outcome.status === "refused") throw conflict(outcome.message);
  if (outcome.status !== "changed") return { session, outcome };
  return { ...(await saveChange(ctx, desk, { change: outcome, skillId })), outcome };
}
