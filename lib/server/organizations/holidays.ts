import type { Freeze } from "@/lib/domain/access/standing";
import { dayRange } from "@/lib/domain/home/words";
import type { Context } from "../context";
import type { Holiday } from "../database/generated/client";
import { requireOne } from "../errors";
import { newId } from "../ids";
import { requireInOrder } from "../require-in-order";
import { changeOrganization } from "./change-organization";
import { requireOrganization } from "./require-organization";

export async function listHolidays(ctx: Context, organizationId: string): Promise<Holiday[]> {
  await requireOrganization(ctx, organizationId);
  return ctx.db.holiday.findMany({ where: { organizationId }, orderBy: { firstDay: "desc" } });
}

export function addHoliday(
  ctx: Context,
  organizationId: string | undefined,
  holiday: Freeze & { name: string },
): Promise<void> {
  requireInOrder(holiday.firstDay, holiday.lastDay);
  return changeOrganization(ctx, organizationId, async ({ db }, { id }) => {
    await db.holiday.create({ data: { ...holiday, id: newId(), organizationId: id } });
    return {
      action: "Added a holiday",
      detail: `${holiday.name}, ${dayRange(holiday.firstDay, holiday.lastDay)}`,
    };
  });
}

export function removeHoliday(
  ctx: Context,
  organizationId: string | undefined,
  id: string,
): Promise<void> {
  return changeOrganization(ctx, organizationId, async ({ db }, organization) => {
    await requireOne(
      "Holiday",
      db.holiday.deleteMany({ where: { id, organizationId: organization.id } }),
    );
    return { action: "Removed a holiday" };
  });
}
