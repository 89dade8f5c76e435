import { ROLE_NAMES } from "@/lib/domain/access/role-names";
import { type Role, STAFF_ROLES } from "@/lib/domain/access/roles";
import { BY_NAME } from "../access/class-scope";
import { requireAccess } from "../access/require-access";
import { organizationScope } from "../access/scope";
import { toActor } from "../access/to-actor";
import { createUser } from "../accounts/create-user";
import { hashPassword, randomPassword } from "../accounts/passwords";
import { setPassword } from "../accounts/set-password";
import { recordAudit } from "../audit/record-audit";
import type { Actor, Context } from "../context";
import type { Prisma, User } from "../database/generated/client";
import { inTransaction } from "../database/transaction";
import { conflict, forbidden, notFound } from "../errors";
import { changeOrganization } from "./change-organization";
import { ADMINS, requireOrganization } from "./require-organization";

export interface StaffDetails {
  firstName: string;
  lastName: string;
  email: string | null;
  role: Role;
}

export interface NewSignIn {
  username: string;
  password: string;
}

export type StaffMember = Actor & { email: string | null; archived: boolean };

/** Only the installation's admin may make, see or change another. */
export function grantableRoles(actor: Actor): Role[] {
  return STAFF_ROLES.filter((role) => role !== "admin" || actor.role === "admin");
}

function staffScope(actor: Actor): Prisma.UserWhereInput {
  return { AND: [organizationScope(actor), { role: { in: grantableRoles(actor) } }] };
}

function requireGrantable(actor: Actor, role: Role): void {
  if (!grantableRoles(actor).includes(role)) throw forbidden();
}

export async function listStaff(ctx: Context, organizationId: string): Promise<StaffMember[]> {
  await requireOrganization(ctx, organizationId);
  const users = await ctx.db.user.findMany({
    where: { organizationId, ...staffScope(ctx.actor) },
    include: { organization: true },
    orderBy: BY_NAME,
  });
  return users.map((user) => ({
    ...toActor(user),
    email: user.email,
    archived: user.archivedAt !== null,
  }));
}

export async function addStaff(
  ctx: Context,
  organizationId: string | undefined,
  details: StaffDetails & { username: string },
): Promise<NewSignIn> {
  requireGrantable(ctx.actor, details.role);
  const password = randomPassword();
  const passwordHash = await hashPassword(password);
  await changeOrganization(ctx, organizationId, async (tx, { id }) => {
    const user = await createUser(tx, {
      ...details,
      passwordHash,
      organizationId: id,
      createdById: tx.actor.id,
    });
    return { action: "Made a staff account", detail: ROLE_NAMES[details.role], users: [user] };
  });
  return { username: details.username, password };
}

function changeStaff(
  ctx: Context,
  id: string,
  action: string,
  change: (tx: Context, user: User) => Promise<unknown>,
): Promise<User> {
  requireAccess(ctx.actor, ADMINS);
  return inTransaction(ctx, async (tx) => {
    const user = await tx.db.user.findFirst({ where: { id, ...staffScope(tx.actor) } });
    if (!user) throw notFound("Staff account");
    await change(tx, user);
    await recordAudit(tx, { action, users: [user], organizationId: user.organizationId });
    return user;
  });
}

/** Nobody can demote or archive themselves, so an installation always keeps an admin. */
export async function updateStaff(
  ctx: Context,
  id: string,
  details: StaffDetails & { archived: boolean },
): Promise<void> {
  const { archived, ...data } = details;
  await changeStaff(
    ctx,
    id,
    archived ? "Archived a staff account" : "Changed a staff account",
    ({ db, actor, now }, user) => {
      requireGrantable(actor, data.role);
      if (id === actor.id && (archived || data.role !== actor.role)) {
        throw conflict(
          "You cannot archive your own account or change your own role. Ask another admin.",
        );
      }
      return db.user.update({
        where: { id },
        data: { ...data, archivedAt: archived ? (user.archivedAt ?? now) : null },
      });
    },
  );
}

export async function resetStaffPassword(ctx: Context, id: string): Promise<NewSignIn> {
  const password = randomPassword();
  const { username } = await changeStaff(ctx, id, "Reset a staff password", (tx) => {
    if (id === tx.actor.id) throw conflict("Use Change Password for your own account.");
    return setPassword(tx, { userId: id, password });
  });
  return { username, password };
}
