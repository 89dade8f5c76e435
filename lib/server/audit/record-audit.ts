import { isStaff } from "@/lib/domain/access/roles";
import type { Context } from "../context";
import { newId } from "../ids";

export interface AuditEvent {
  /** In the past tense, and the same every time: "Reset passwords". */
  action: string;
  /** The new value, say. Never a learner's name, username or address: the log outlives them. */
  detail?: string;
  /** Whom it was about, learners or staff. */
  users?: readonly { id: string; organization?: { id: string } }[];
  classId?: string;
  /** Whose log it goes in. Defaults to the first user's organisation, else the actor's. */
  organizationId?: string;
}

/** Call it in the transaction that makes the change. What learners do for themselves is not logged. */
export async function recordAudit({ db, actor, now }: Context, event: AuditEvent): Promise<void> {
  if (!isStaff(actor.role)) return;
  const { action, detail, classId, users = [] } = event;
  const userIds = [...new Set(users.map(({ id }) => id))];
  await db.auditEntry.create({
    data: {
      id: newId(),
      organizationId: event.organizationId ?? users[0]?.organization?.id ?? actor.organization.id,
      actorId: actor.id,
      actorName: `${actor.firstName} ${actor.lastName}`,
      action,
      detail,
      classId,
      subjectCount: userIds.length,
      createdAt: now,
      subjects: { createMany: { data: userIds.map((userId) => ({ userId })) } },
    },
    select: { id: true },
  });
}
