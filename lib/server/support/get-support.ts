import { localDay } from "@/lib/domain/access/local-day";
import { canOpen, hasSupportPages } from "@/lib/domain/access/routes";
import { NO_SUPPORT_INFO, type Support } from "@/lib/domain/support/support";
import type { Context } from "../context";
import { forbidden } from "../errors";
import { requireOrganization } from "../organizations/require-organization";
import { settings } from "../settings";

/** The actor's own organisation's, in the regions that have support pages. */
export async function getSupport(ctx: Context): Promise<Support> {
  if (!canOpen(ctx.actor, "/support", settings().region)) throw forbidden();
  return loadSupport(ctx, ctx.actor.organization);
}

export async function getSupportToEdit(ctx: Context, organizationId: string): Promise<Support> {
  if (!hasSupportPages(settings().region)) throw forbidden();
  return loadSupport(ctx, await requireOrganization(ctx, organizationId));
}

async function loadSupport(
  { db, now }: Context,
  { id, timeZone }: { id: string; timeZone: string },
): Promise<Support> {
  const where = { organizationId: id };
  return {
    timeZone,
    info: (await db.supportInfo.findUnique({ where })) ?? NO_SUPPORT_INFO,
    outlines: await db.reviewOutline.findMany({
      where,
      orderBy: [{ weekday: "asc" }, { time: "asc" }],
    }),
    holidays: await db.holiday.findMany({
      where: { ...where, lastDay: { gte: localDay(now, timeZone) } },
      orderBy: { firstDay: "asc" },
    }),
  };
}
