import { isAdmin, TEACHER_ROLES } from "@/lib/domain/access/roles";
import { fullName } from "@/lib/domain/classes/names";
import type { Named } from "@/lib/domain/classes/views";
import { BY_NAME, requireClass } from "../access/class-scope";
import { recordAudit } from "../audit/record-audit";
import type { Context } from "../context";
import { inTransaction } from "../database/transaction";
import { conflict, notFound } from "../errors";

export interface Colleague extends Named {
  teaches: boolean;
}

/** The class's teachers, and those in its organisation who could be. */
export async function listColleagues(ctx: Context, classId: string): Promise<Colleague[]> {
  const { organizationId } = await requireClass(ctx, classId);
  const staff = await ctx.db.user.findMany({
    where: {
      OR: [
        { teaching: { some: { classId } } },
        { organizationId, archivedAt: null, role: { in: [...TEACHER_ROLES, "accountManager"] } },
      ],
    },
    select: { id: true, firstName: true, lastName: true, teaching: { where: { classId } } },
    orderBy: BY_NAME,
  });
  return staff.map((each) => ({
    id: each.id,
    name: fullName(each),
    teaches: each.teaching.length > 0,
  }));
}

export function setTeacher(
  ctx: Context,
  { classId, teacherId, teaches }: { classId: string; teacherId: string; teaches: boolean },
): Promise<void> {
  return inTransaction(ctx, async (tx) => {
    const { organizationId } = await requireClass(tx, classId);
    const colleagues = await listColleagues(tx, classId);
    const teacher = colleagues.find(({ id }) => id === teacherId);
    if (!teacher) throw notFound("Teacher");
    if (teacher.teaches === teaches) return;

    if (teaches) {
      await tx.db.classTeacher.createMany({ data: { classId, teacherId }, skipDuplicates: true });
    } else {
      if (!isAdmin(tx.actor.role) && colleagues.filter((each) => each.teaches).length === 1) {
        throw conflict("A class needs a teacher. Add another one first.");
      }
      await tx.db.classTeacher.deleteMany({ where: { classId, teacherId } });
    }
    const action = teaches ? "Added a teacher to a class" : "Took a teacher off a class";
    await recordAudit(tx, { action, users: [teacher], classId, organizationId });
  });
}
