import { LEARNER_ROLES } from "@/lib/domain/access/roles";
import { TOGGLE_NAMES } from "@/lib/domain/access/toggle-names";
import { roleMayHave, type Toggle, type Toggles } from "@/lib/domain/access/toggles";
import { requireAccess } from "../access/require-access";
import { organizationScope } from "../access/scope";
import { toActor } from "../access/to-actor";
import { recordAudit } from "../audit/record-audit";
import type { Context } from "../context";
import { inTransaction } from "../database/transaction";
import { badRequest, notFound } from "../errors";
import { ADMINS } from "./require-organization";
import { grantableRoles } from "./staff-accounts";

/** Stores only what differs from the role's preset, so the rest keeps following it. */
export function setToggles(ctx: Context, userId: string, wanted: Partial<Toggles>): Promise<void> {
  requireAccess(ctx.actor, ADMINS);
  return inTransaction(ctx, async (tx) => {
    const user = await tx.db.user.findFirst({
      where: {
        id: userId,
        ...organizationScope(tx.actor),
        role: { in: [...LEARNER_ROLES, ...grantableRoles(tx.actor)] },
      },
      include: { organization: true },
    });
    if (!user) throw notFound("User");
    const preset = toActor({ ...user, toggleOverrides: {} }).toggles;
    const entries = Object.entries({ ...(user.toggleOverrides as object), ...wanted }) as [
      Toggle,
      boolean,
    ][];
    const beyond = entries.find(([toggle]) => wanted[toggle] && !roleMayHave(user.role, toggle));
    if (beyond) throw badRequest(`This role cannot have the feature “${beyond[0]}”.`);

    const overrides = entries.filter(([toggle, on]) => on !== preset[toggle]);
    await tx.db.user.update({
      where: { id: userId },
      data: { toggleOverrides: Object.fromEntries(overrides) },
    });
    const detail = overrides
      .map(([toggle, on]) => `${TOGGLE_NAMES[toggle]} ${on ? "on" : "off"}`)
      .join(", ");
    await recordAudit(tx, {
      action: "Changed features",
      detail: detail || "The role's preset",
      users: [user],
    });
  });
}
