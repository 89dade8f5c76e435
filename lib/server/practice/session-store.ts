import type { Change, Step } from "@/lib/domain/practice/apply-action";
import type { Lesson, Session, Slot } from "@/lib/domain/practice/session";
import type { Context } from "../context";
import type { PracticeSession, Prisma } from "../database/generated/client";
import { notFound } from "../errors";
import { saveSkillProgress } from "../progress/save-progress";

export function toSession({ learnerId: _, slots, lesson, ...row }: PracticeSession): Session {
  return { ...row, slots: slots as unknown as Slot[], lesson: lesson as Lesson | null };
}

export function toSessionRow(
  learnerId: string,
  session: Session,
): Prisma.PracticeSessionCreateManyInput {
  const slots = session.slots as unknown as Prisma.InputJsonArray;
  return {
    ...session,
    learnerId,
    slots,
    lesson: session.lesson ? { ...session.lesson } : undefined,
  };
}

export function toStepRow(
  learnerId: string,
  sessionId: string,
  step: Step,
): Prisma.PracticeStepCreateManyInput {
  return { ...step, learnerId, sessionId };
}

/** Only its own learner may act in a session. */
export async function loadOwnSession({ db, actor }: Context, id: string): Promise<Session> {
  const row = await db.practiceSession.findFirst({ where: { id, learnerId: actor.id } });
  if (!row) throw notFound("Session");
  return toSession(row);
}

/** The one write path of practice. Run it under the learner's lock. */
export async function saveChange({ db, actor }: Context, change: Change): Promise<void> {
  const { session, steps, progress } = change;
  await db.practiceSession.updateMany({
    where: { id: session.id },
    data: toSessionRow(actor.id, session),
  });
  if (steps.length > 0) {
    await db.practiceStep.createMany({
      data: steps.map((step) => toStepRow(actor.id, session.id, step)),
    });
  }
  if (progress) await saveSkillProgress(db, actor.id, progress);
}
