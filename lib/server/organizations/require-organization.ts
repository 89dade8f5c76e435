import { ADMIN_ROLES } from "@/lib/domain/access/roles";
import type { Rule } from "@/lib/domain/access/rule";
import { requireAccess } from "../access/require-access";
import type { Context } from "../context";
import type { Organization } from "../database/generated/client";
import { notFound } from "../errors";

export const ADMINS: Rule = { roles: ADMIN_ROLES };
export const INSTALLATION_ADMIN: Rule = { roles: ["admin"] };

/** An organisation that the actor administers. One out of scope looks like one that does not exist. */
export async function requireOrganization(
  { db, actor }: Context,
  id = actor.organization.id,
): Promise<Organization> {
  requireAccess(actor, ADMINS);
  const inScope = actor.role === "admin" || id === actor.organization.id;
  const organization = inScope && (await db.organization.findUnique({ where: { id } }));
  if (!organization) throw notFound("Organization");
  return organization;
}
