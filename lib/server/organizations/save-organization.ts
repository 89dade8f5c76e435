import { LICENSE_NAMES } from "@/lib/domain/access/role-names";
import type { License } from "@/lib/domain/access/roles";
import { openDayRange } from "@/lib/domain/home/words";
import { requireAccess } from "../access/require-access";
import { recordAudit } from "../audit/record-audit";
import type { Context } from "../context";
import { inTransaction } from "../database/transaction";
import { newId } from "../ids";
import { requireInOrder } from "../require-in-order";
import { changeOrganization } from "./change-organization";
import { INSTALLATION_ADMIN } from "./require-organization";

export interface OrganizationDetails {
  name: string;
  timeZone: string;
  schoolYearStart?: string;
  schoolYearEnd?: string;
  goalsEnabled?: boolean;
}

export interface OrganizationTerms {
  license: License;
  subscriptionStart?: string | null;
  subscriptionEnd?: string | null;
}

export function createOrganization(
  ctx: Context,
  fields: OrganizationDetails & Pick<OrganizationTerms, "license">,
): Promise<string> {
  requireAccess(ctx.actor, INSTALLATION_ADMIN);
  return inTransaction(ctx, async (tx) => {
    const { id } = await tx.db.organization.create({
      data: { ...fields, id: newId(), createdAt: tx.now },
    });
    await recordAudit(tx, { action: "Made the organization", organizationId: id });
    return id;
  });
}

export function saveOrganizationDetails(
  ctx: Context,
  organizationId: string | undefined,
  details: OrganizationDetails,
): Promise<void> {
  return changeOrganization(ctx, organizationId, async ({ db }, { id }) => {
    const saved = await db.organization.update({ where: { id }, data: details });
    const detail = `${saved.name}, ${saved.timeZone}, school year ${saved.schoolYearStart} to ${saved.schoolYearEnd}`;
    return { action: "Changed the organization", detail };
  });
}

/** An organisation's own admin cannot change its licence or extend its subscription. */
export function saveOrganizationTerms(
  ctx: Context,
  organizationId: string | undefined,
  terms: OrganizationTerms,
): Promise<void> {
  requireAccess(ctx.actor, INSTALLATION_ADMIN);
  return changeOrganization(ctx, organizationId, async ({ db }, { id }) => {
    const saved = await db.organization.update({ where: { id }, data: terms });
    requireInOrder(saved.subscriptionStart, saved.subscriptionEnd);
    const detail = `${LICENSE_NAMES[saved.license]}. ${openDayRange(saved.subscriptionStart, saved.subscriptionEnd)}`;
    return { action: "Changed the license", detail };
  });
}
