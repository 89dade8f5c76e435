import { isAdmin } from "@/lib/domain/access/roles";
import { STAFF } from "@/lib/domain/access/routes";
import { requireClass } from "../access/class-scope";
import { requireAccess } from "../access/require-access";
import { recordAudit } from "../audit/record-audit";
import type { Context } from "../context";
import type { Prisma } from "../database/generated/client";
import { inTransaction } from "../database/transaction";
import { newId } from "../ids";
import { requireOrganizationId } from "../organizations/own-organizations";

interface ClassDetails {
  name: string;
  schoolGrade: number | null;
}

/** Whoever makes a class teaches it, but for admins, who see every class anyway. */
export async function createClass(
  ctx: Context,
  details: ClassDetails & { organizationId?: string },
): Promise<string> {
  const { actor } = ctx;
  requireAccess(actor, STAFF);
  const organizationId = await requireOrganizationId(ctx, details.organizationId);
  const id = newId();
  await inTransaction(ctx, async (tx) => {
    const teachers = { create: isAdmin(actor.role) ? [] : [{ teacherId: actor.id }] };
    await tx.db.class.create({
      data: { ...details, id, organizationId, teachers, createdAt: tx.now },
    });
    await recordAudit(tx, { action: "Made a class", classId: id, organizationId });
  });
  return id;
}

export function changeClass(
  ctx: Context,
  classId: string,
  action: string,
  data: Prisma.ClassUpdateInput,
): Promise<void> {
  return inTransaction(ctx, async (tx) => {
    const { organizationId } = await requireClass(tx, classId);
    await tx.db.class.update({ where: { id: classId }, data });
    await recordAudit(tx, { action, classId, organizationId });
  });
}

export function updateClass(ctx: Context, classId: string, details: ClassDetails): Promise<void> {
  return changeClass(ctx, classId, "Changed a class's name or grade", details);
}

/** Its learners keep their accounts, but its teachers no longer reach them through it. */
export function archiveClass(ctx: Context, classId: string, archived: boolean): Promise<void> {
  return archived
    ? changeClass(ctx, classId, "Archived a class", { archivedAt: ctx.now, signInCode: null })
    : changeClass(ctx, classId, "Restored a class", { archivedAt: null });
}
