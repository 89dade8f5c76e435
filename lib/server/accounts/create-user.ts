import type { SystemContext } from "../context";
import type { Prisma, User } from "../database/generated/client";
import { conflict } from "../errors";
import { newId } from "../ids";
import { usernameKey } from "./username";

export type NewUser = Omit<Prisma.UserCreateManyInput, "id" | "usernameKey" | "createdAt">;

/** The caller has checked who may do this, and has hashed the password outside its transaction. */
export async function createUser({ db, now }: SystemContext, user: NewUser): Promise<User> {
  // Skipping a duplicate, unlike failing on it, leaves the caller's transaction usable.
  const [created] = await db.user.createManyAndReturn({
    data: { ...user, id: newId(), usernameKey: usernameKey(user.username), createdAt: now },
    skipDuplicates: true,
  });
  if (!created) throw conflict(`The username "${user.username}" is taken.`);
  return created;
}
