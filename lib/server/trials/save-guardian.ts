import type { SystemContext } from "../context";
import { newId } from "../ids";

export interface GuardianDetails {
  name?: string;
  email: string;
  /** Whether they agreed to get test summaries. */
  consents: boolean;
}

/** Makes this the learner's one guardian. An agreement given earlier keeps its date. */
export async function saveGuardian(
  { db, now }: SystemContext,
  learnerId: string,
  { name, consents, ...guardian }: GuardianDetails,
): Promise<void> {
  const email = guardian.email.toLowerCase();
  const known = await db.guardian.findFirst({ where: { learnerId, email } });
  const consentedAt = consents ? (known?.consentedAt ?? now) : null;
  await db.guardian.deleteMany({ where: { learnerId } });
  await db.guardian.create({ data: { id: newId(), learnerId, name, email, consentedAt } });
}
