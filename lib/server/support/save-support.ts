import type { ReviewOutline, SupportInfo } from "@/lib/domain/support/support";
import type { Context } from "../context";
import { requireOne } from "../errors";
import { newId } from "../ids";
import { changeOrganization } from "../organizations/change-organization";

export function saveSupportInfo(
  ctx: Context,
  organizationId: string | undefined,
  info: SupportInfo,
): Promise<void> {
  return changeOrganization(ctx, organizationId, async ({ db }, { id }) => {
    await db.supportInfo.upsert({
      where: { organizationId: id },
      create: { ...info, organizationId: id },
      update: info,
    });
    return { action: "Changed the support information" };
  });
}

export function saveOutline(
  ctx: Context,
  organizationId: string | undefined,
  id: string | undefined,
  data: Omit<ReviewOutline, "id">,
): Promise<void> {
  return changeOrganization(ctx, organizationId, async ({ db }, organization) => {
    const owner = { organizationId: organization.id };
    if (id)
      await requireOne(
        "Review session",
        db.reviewOutline.updateMany({ where: { id, ...owner }, data }),
      );
    else await db.reviewOutline.create({ data: { ...data, ...owner, id: newId() } });
    return {
      action: id ? "Changed a review session" : "Added a review session",
      detail: data.title,
    };
  });
}

export function removeOutline(
  ctx: Context,
  organizationId: string | undefined,
  id: string,
): Promise<void> {
  return changeOrganization(ctx, organizationId, async ({ db }, organization) => {
    await requireOne(
      "Review session",
      db.reviewOutline.deleteMany({ where: { id, organizationId: organization.id } }),
    );
    return { action: "Removed a review session" };
  });
}
