import { type AuditEvent, recordAudit } from "../audit/record-audit";
import type { Context } from "../context";
import type { Organization } from "../database/generated/client";
import { inTransaction } from "../database/transaction";
import { requireOrganization } from "./require-organization";

/** Checks the actor's scope, makes a change and logs it, in one transaction. */
export function changeOrganization(
  ctx: Context,
  organizationId: string | undefined,
  change: (tx: Context, organization: Organization) => Promise<AuditEvent>,
): Promise<void> {
  return inTransaction(ctx, async (tx) => {
    const organization = await requireOrganization(tx, organizationId);
    await recordAudit(tx, { organizationId: organization.id, ...(await change(tx, organization)) });
  });
}
