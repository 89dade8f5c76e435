import type { Footing } from "@/lib/domain/assignments/credit-self-chosen";
import { creditWork } from "@/lib/domain/assignments/credit-work";
import { endSession } from "@/lib/domain/assignments/end-session";
import { standingOf } from "@/lib/domain/assignments/learner";
import type { Week } from "@/lib/domain/assignments/week";
import type { Change, Step } from "@/lib/domain/practice/apply-action";
import type { Lesson, Session, Slot } from "@/lib/domain/practice/session";
import type { SkillProgress } from "@/lib/domain/practice/skill-progress";
import type { Standing } from "@/lib/domain/scoring/standing";
import type { Context } from "../context";
import { type PracticeSession, Prisma } from "../database/generated/client";
import { insertRows, upsertRows, withDates } from "../database/json-rows";
import { type Read, runRead } from "../database/reads";
import { notFound } from "../errors";
import { writeUnlessChanged } from "../progress/lock-learner";
import { updateWeeks } from "../weeks/current-week";
import { loadLearner } from "../weeks/load-learner";
import { earningWrites, learnerWrites, weekWrites } from "../weeks/week-store";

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
  return { learnerId, sessionId, ...step };
}

/** Only its own learner may act in a session. */
export async function loadOwnSession({ db, actor }: Context, id: string): Promise<Session> {
  const row = await db.practiceSession.findFirst({ where: { id, learnerId: actor.id } });
  if (!row) throw notFound("Session");
  return toSession(row);
}

/** All that an action in a session can change. */
export interface Desk extends Footing {
  learnerId: string;
  session: Session;
  /** Of the skill in the slot that was named. */
  progress: SkillProgress | null;
  /** Null for someone who is not placed. */
  week: Week | null;
  /** The learner's, when this was read. */
  revision: number;
}

/** The one read of practice. It finds anyone's session: `loadDesk` checks whose it is. */
export function deskRead(sessionId: string, slot: number): Read<Desk | null> {
  return {
    sql: Prisma.sql`(SELECT json_build_object('session', s, 'progress', p, 'week', w,
        'enrollment', e, 'record', r, 'revision', l."revision", 'learnerId', l."id")
      FROM "PracticeSession" s
      JOIN "User" l ON l."id" = s."learnerId"
      LEFT JOIN "SkillProgress" p ON p."learnerId" = s."learnerId"
        AND p."skillId" = s."slots" -> ${slot}::int ->> 'skillId'
      LEFT JOIN "Week" w ON w."learnerId" = s."learnerId" AND w."closedAt" IS NULL
      LEFT JOIN "Enrollment" e ON e."learnerId" = s."learnerId" AND e."subject" = s."subject"
      LEFT JOIN "GradeRecord" r ON r."learnerId" = s."learnerId"
        AND r."subject" = s."subject" AND r."grade" = s."grade"
      WHERE s."id" = ${sessionId})`,
    parse(desk: Desk | null) {
      for (const row of Object.values(desk ?? {})) if (row instanceof Object) withDates(row);
      return desk;
    },
  };
}

/** The actor's own desk, with an overdue week turned first. `ahead` is that read, if it has been made. */
export async function loadDesk(
  ctx: Context,
  sessionId: string,
  slot = 0,
  ahead?: Desk | null,
): Promise<Desk> {
  const read = (): Promise<Desk | null> => runRead(ctx.db, deskRead(sessionId, slot));
  const own = (desk: Desk | null): Desk => {
    if (desk?.learnerId !== ctx.actor.id) throw notFound("Session");
    return desk;
  };
  const desk = own(ahead === undefined ? await read() : ahead);
  if (desk.week ? ctx.now < desk.week.endsAt : !desk.enrollment) return desk;
  await updateWeeks(ctx, ctx.actor);
  return own(await read());
}

export interface Saved {
  session: Session;
  /** Set when the change ended the session. */
  standing?: Standing;
}

/** The one write of practice: the session, its steps, the skill and the week, in one statement. */
export async function saveChange(
  { db, actor, now }: Context,
  desk: Desk,
  { change, skillId }: { change: Change; skillId: string },
): Promise<Saved> {
  const learnerId = actor.id;
  const { timeZone } = actor.organization;
  const { progress } = change;
  const writes: Prisma.Sql[] = [];
  let standing: Standing | undefined;
  let { week, session }: Pick<Desk, "week" | "session"> = desk.week
    ? creditWork(desk.week, { change, skillId, footing: desk, timeZone, now })
    : { week: null, session: change.session };

  if (session.ending) {
    const { learner } = await loadLearner(db, actor, session);
    if (progress) learner.skills.set(progress.skillId, progress);
    const ended = endSession(learner, week, session, now);
    ({ week, session } = ended);
    standing = standingOf(ended.learner, session.subject, session.grade);
    writes.push(...learnerWrites(learnerId, learner, ended.learner));
    writes.push(...earningWrites(learnerId, ended.earnings));
  }

  const steps = change.steps.map((step) => toStepRow(learnerId, session.id, step));
  writes.push(upsertRows("PracticeSession", [toSessionRow(learnerId, session)]));
  if (steps.length > 0) writes.push(insertRows("PracticeStep", steps));
  if (progress) writes.push(upsertRows("SkillProgress", [{ ...progress, learnerId }]));
  if (week) writes.push(...weekWrites(learnerId, [week]));
  await writeUnlessChanged(db, learnerId, desk.revision, writes);
  return { session, standing };
}
