import { randomInt } from "node:crypto";
import { addDays, type LocalDay, localDay } from "@/lib/domain/access/local-day";
import { STAFF_ROLES, type TestAccountType } from "@/lib/domain/access/roles";
import { requireAccess } from "../access/require-access";
import { createUser } from "../accounts/create-user";
import { hashPassword, randomPassword } from "../accounts/passwords";
import { recordAudit } from "../audit/record-audit";
import type { Context, Db } from "../context";
import { inTransaction } from "../database/transaction";
import type { Profile } from "../placement/save-profile";
import { type GuardianDetails, saveGuardian } from "./save-guardian";

export const TRIAL_DAYS = 14;
const PREFIXES: Record<TestAccountType, string> = { regular: "af", special: "ag" };

export interface TrialRequest extends Profile {
  type: TestAccountType;
  guardian?: GuardianDetails;
}

export interface NewTrial {
  id: string;
  username: string;
  /** Stored only as a hash, so it can be shown just this once. */
  password: string;
  lastDay: LocalDay;
}

export async function createTrial(ctx: Context, request: TrialRequest): Promise<NewTrial> {
  const { actor } = ctx;
  requireAccess(actor, { roles: STAFF_ROLES, toggle: "getTestAccount" });
  const password = randomPassword();
  const passwordHash = await hashPassword(password);
  const firstDay = localDay(ctx.now, actor.organization.timeZone);
  const lastDay = addDays(firstDay, TRIAL_DAYS - 1);

  return inTransaction(ctx, async (tx) => {
    const { id, username } = await createUser(tx, {
      organizationId: actor.organization.id,
      role: "test",
      testAccountType: request.type,
      username: await freeUsername(tx.db, PREFIXES[request.type]),
      passwordHash,
      firstName: request.firstName ?? "",
      lastName: request.lastName ?? "",
      schoolGrade: request.schoolGrade,
      createdById: actor.id,
      accountManagerId: actor.role === "accountManager" ? actor.id : null,
      subscriptionStart: firstDay,
      subscriptionEnd: lastDay,
    });
    if (request.guardian) await saveGuardian(tx, id, request.guardian);
    await recordAudit(tx, { action: "Made a trial", users: [{ id }] });
    return { id, username, password, lastDay };
  });
}

async function freeUsername(db: Db, prefix: string): Promise<string> {
  for (;;) {
    const usernameKey = `${prefix}${randomInt(100_000, 1_000_000)}`;
    if ((await db.user.count({ where: { usernameKey } })) === 0) return usernameKey;
  }
}
