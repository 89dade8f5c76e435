import type { Context } from "../context";
import type { LearningCenter } from "../database/generated/client";
import { requireOne } from "../errors";
import { newId } from "../ids";
import { changeOrganization } from "./change-organization";
import { requireOrganization } from "./require-organization";

export type CenterDetails = Omit<LearningCenter, "id" | "organizationId">;

export async function listCenters(ctx: Context, organizationId: string): Promise<LearningCenter[]> {
  await requireOrganization(ctx, organizationId);
  return ctx.db.learningCenter.findMany({ where: { organizationId }, orderBy: { name: "asc" } });
}

export async function getOwnCenter({ db, actor }: Context): Promise<LearningCenter | null> {
  return actor.learningCenterId
    ? db.learningCenter.findUnique({ where: { id: actor.learningCenterId } })
    : null;
}

export function saveCenter(
  ctx: Context,
  organizationId: string | undefined,
  id: string | undefined,
  data: CenterDetails,
): Promise<void> {
  return changeOrganization(ctx, organizationId, async ({ db }, organization) => {
    const owner = { organizationId: organization.id };
    if (id)
      await requireOne(
        "Learning center",
        db.learningCenter.updateMany({ where: { id, ...owner }, data }),
      );
    else await db.learningCenter.create({ data: { ...data, ...owner, id: newId() } });
    return {
      action: id ? "Changed a learning center" : "Added a learning center",
      detail: data.name,
    };
  });
}

export function removeCenter(
  ctx: Context,
  organizationId: string | undefined,
  id: string,
): Promise<void> {
  return changeOrganization(ctx, organizationId, async ({ db }, organization) => {
    const where = { id, organizationId: organization.id };
    await db.user.updateMany({
      where: { learningCenter: where },
      data: { isPhysicalLcUser: false },
    });
    await requireOne("Learning center", db.learningCenter.deleteMany({ where }));
    return { action: "Removed a learning center" };
  });
}
