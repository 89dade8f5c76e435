import { isAdmin, LEARNER_ROLES } from "@/lib/domain/access/roles";
import type { Actor, Context } from "../context";
import type { Prisma } from "../database/generated/client";
import { notFound } from "../errors";
import { findActor } from "./to-actor";

/** The learners whom the actor may see, archived ones included. Safe to spread into a `where`. */
export function learnerScope(actor: Actor): Prisma.UserWhereInput {
  return { AND: [{ role: { in: [...LEARNER_ROLES] } }, reach(actor)] };
}

/** Everyone in the actor's organisation; for the installation's admin, everyone. */
export function organizationScope(actor: Actor): Prisma.UserWhereInput {
  return actor.role === "admin" ? {} : { organizationId: actor.organization.id };
}

/** Oneself and one's learners; for admins, their staff too. */
export function visibleUsers(actor: Actor): Prisma.UserWhereInput {
  return isAdmin(actor.role)
    ? organizationScope(actor)
    : { OR: [{ id: actor.id }, learnerScope(actor)] };
}

/** Users with a name or username that starts this way. */
export function namedLike(prefix: string): Prisma.UserWhereInput {
  // Prisma leaves LIKE's wildcards as they are, and PostgreSQL takes no NUL.
  const startsWith = prefix.replaceAll("\0", "").replace(/[\\%_]/g, "\\$&");
  const starts = { startsWith, mode: "insensitive" } as const;
  return { OR: [{ username: starts }, { firstName: starts }, { lastName: starts }] };
}

function reach({ id, role, organization }: Actor): Prisma.UserWhereInput {
  switch (role) {
    case "student":
    case "superStudent":
    case "test":
      return { id };
    case "schoolTeacher":
    case "afterschoolTeacher":
    case "tutor":
      return {
        OR: [
          {
            memberships: {
              some: { class: { archivedAt: null, teachers: { some: { teacherId: id } } } },
            },
          },
          // A trial is in no class, and would otherwise be lost to the teacher who made it.
          { role: "test", createdById: id },
        ],
      };
    case "accountManager":
      return { accountManagerId: id };
    case "lcAdmin":
      return { organizationId: organization.id };
    case "admin":
      return {};
  }
}

/**
 * The user that a request is about. With no id, or their own, it is the actor (staff may try the
 * course themselves) and costs no query. A learner out of scope looks like one who does not exist.
 */
export async function requireLearner({ db, actor }: Context, userId?: string): Promise<Actor> {
  if (userId === undefined || userId === actor.id) return actor;
  const learner = await findActor(db, { id: userId, ...learnerScope(actor) });
  if (!learner) throw notFound("Learner");
  return learner;
}
