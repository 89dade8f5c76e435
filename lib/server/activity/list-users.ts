import { STAFF_ROLES } from "@/lib/domain/access/roles";
import type { Rule } from "@/lib/domain/access/rule";
import { type ListedUser, readUserFilter } from "@/lib/domain/activity/activity";
import { fullName } from "@/lib/domain/classes/names";
import { BY_NAME } from "../access/class-scope";
import { requireAccess } from "../access/require-access";
import { namedLike, visibleUsers } from "../access/scope";
import type { Actor, Context } from "../context";
import type { Prisma } from "../database/generated/client";
import { badRequest } from "../errors";

export const MAY_LIST_USERS: Rule = { roles: STAFF_ROLES, toggle: "allUsers" };

const MOST_USERS_LISTED = 500;

export function filteredUsers(
  actor: Actor,
  filter: string,
  prefix?: string,
): Prisma.UserWhereInput {
  requireAccess(actor, MAY_LIST_USERS);
  const read = readUserFilter(filter);
  if (!read) throw badRequest("role is not correct!");
  return {
    AND: [visibleUsers(actor), namedLike(prefix || read.prefix)],
    role: { in: read.roles },
    archivedAt: null,
  };
}

export async function listUsers(
  { db, actor }: Context,
  filter: string,
  prefix?: string,
): Promise<ListedUser[]> {
  const users = await db.user.findMany({
    where: filteredUsers(actor, filter, prefix),
    select: { id: true, username: true, firstName: true, lastName: true },
    orderBy: BY_NAME,
    take: MOST_USERS_LISTED,
  });
  return users.map((user) => ({ id: user.id, username: user.username, name: fullName(user) }));
}
