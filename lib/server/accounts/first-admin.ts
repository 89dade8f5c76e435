import { randomBytes } from "node:crypto";
import type { SystemContext } from "../context";
import { inTransaction } from "../database/transaction";
import { badRequest } from "../errors";
import { newId } from "../ids";
import { createUser } from "./create-user";
import { hashPassword } from "./passwords";

const SECRET_NAME = "first-admin-token";

/** The token for the one-time link, or null when the installation has an admin. */
export async function offerFirstAdmin({ db }: SystemContext): Promise<string | null> {
  if (await db.user.findFirst({ where: { role: "admin", archivedAt: null } })) {
    await db.secret.deleteMany({ where: { name: SECRET_NAME } });
    return null;
  }
  const value = randomBytes(24).toString("base64url");
  await db.secret.createMany({ data: { name: SECRET_NAME, value }, skipDuplicates: true });
  return (await db.secret.findUniqueOrThrow({ where: { name: SECRET_NAME } })).value;
}

export async function isFirstAdminToken({ db }: SystemContext, token: string): Promise<boolean> {
  return (await db.secret.count({ where: { name: SECRET_NAME, value: token } })) > 0;
}

export interface FirstAdmin {
  token: string;
  username: string;
  password: string;
  firstName: string;
  lastName: string;
  email?: string;
  organizationName: string;
  timeZone: string;
}

/** Spends the token on an admin and their organisation, and returns the admin's id. */
export async function createFirstAdmin(ctx: SystemContext, input: FirstAdmin): Promise<string> {
  const { token, password, organizationName: name, timeZone, ...person } = input;
  return inTransaction(ctx, async (tx) => {
    const { count } = await tx.db.secret.deleteMany({ where: { name: SECRET_NAME, value: token } });
    if (count === 0) throw badRequest("This link has been used already, or is not complete.");

    const organization = await tx.db.organization.create({
      data: { id: newId(), name, license: "SCHOOL", timeZone, createdAt: tx.now },
    });
    const admin = await createUser(tx, {
      ...person,
      organizationId: organization.id,
      role: "admin",
      // Hashed only now, so that a stranger without the token cannot make the server do it.
      passwordHash: await hashPassword(password),
    });
    return admin.id;
  });
}
