import type { Context } from "../context";
import { requireOne } from "../errors";
import { newId } from "../ids";
import { changeAccount } from "./change-account";

export interface GuardianDetails {
  name: string | null;
  email: string;
  consented: boolean;
}

/** A guardian is known by their address, since consent belongs to it. */
export function saveGuardian(
  ctx: Context,
  learnerId: string,
  { name, consented, ...details }: GuardianDetails,
): Promise<void> {
  const key = { learnerId, email: details.email.toLowerCase() };
  return changeAccount(ctx, learnerId, async ({ db, now }) => {
    const guardians = await db.guardian.findMany({ where: { learnerId } });
    const known = guardians.find(({ email }) => email.toLowerCase() === key.email);
    const data = { name, consentedAt: consented ? (known?.consentedAt ?? now) : null };
    const id = known?.id ?? newId();
    await db.guardian.upsert({ where: { id }, create: { id, ...key, ...data }, update: data });
    return {
      action: "Saved a guardian",
      detail: consented ? "With consent to e-mail" : "Without consent to e-mail",
    };
  });
}

export function removeGuardian(ctx: Context, learnerId: string, id: string): Promise<void> {
  return changeAccount(ctx, learnerId, async ({ db }) => {
    await requireOne("Guardian", db.guardian.deleteMany({ where: { id, learnerId } }));
    return { action: "Removed a guardian" };
  });
}
