import { isStaff } from "@/lib/domain/access/roles";
import { STAFF } from "@/lib/domain/access/routes";
import { byName } from "@/lib/domain/classes/names";
import type { Actor, Context } from "../context";
import type { Class, Prisma } from "../database/generated/client";
import { conflict, notFound } from "../errors";
import { requireAccess } from "./require-access";
import { learnerScope } from "./scope";
import { toActor } from "./to-actor";

/** The classes that the actor may see, archived ones included. Safe to spread into a `where`. */
export function classScope({ id, role, organization }: Actor): Prisma.ClassWhereInput {
  if (!isStaff(role)) return { AND: [{ id: { in: [] } }] };
  if (role === "admin") return {};
  if (role === "lcAdmin") return { AND: [{ organizationId: organization.id }] };
  return { AND: [{ teachers: { some: { teacherId: id } } }] };
}

export type ScopedClass = Class & { organization: { id: string; name: string; timeZone: string } };

/** A class out of scope looks like one that does not exist. */
export async function requireClass({ db, actor }: Context, classId: string): Promise<ScopedClass> {
  requireAccess(actor, STAFF);
  const found = await db.class.findFirst({
    where: { id: classId, ...classScope(actor) },
    include: { organization: { select: { id: true, name: true, timeZone: true } } },
  });
  if (!found) throw notFound("Class");
  return found;
}

export async function requireActiveClass(ctx: Context, classId: string): Promise<ScopedClass> {
  const found = await requireClass(ctx, classId);
  if (found.archivedAt) throw conflict("This class is archived. Restore it first.");
  return found;
}

/** A class's current learners. An account manager sees only their own among them. */
export function learnersOfClass(actor: Actor, classId: string): Prisma.UserWhereInput {
  return { ...learnerScope(actor), archivedAt: null, memberships: { some: { classId } } };
}

export const BY_NAME = [
  { lastName: "asc" },
  { firstName: "asc" },
  { id: "asc" },
] satisfies Prisma.UserOrderByWithRelationInput[];

/** For staff acting on several learners: all of them are in scope, or the request is refused. */
export async function requireLearners({ db, actor }: Context, ids: string[]): Promise<Actor[]> {
  requireAccess(actor, STAFF);
  const users = await db.user.findMany({
    where: { id: { in: ids }, ...learnerScope(actor) },
    include: { organization: true },
    orderBy: BY_NAME,
  });
  if (users.length !== new Set(ids).size) throw notFound("Learner");
  return users.sort(byName).map(toActor);
}
