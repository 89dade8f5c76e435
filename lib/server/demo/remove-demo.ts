import { rm } from "node:fs/promises";
import { requireAccess } from "../access/require-access";
import { offerFirstAdmin } from "../accounts/first-admin";
import { recordAudit } from "../audit/record-audit";
import type { Context } from "../context";
import { inTransaction } from "../database/transaction";
import { conflict } from "../errors";
import { INSTALLATION_ADMIN } from "../organizations/require-organization";
import { settings } from "../settings";
import { demoAccountsFile } from "./accounts-file";

const REMOVAL_TIMEOUT_MS = 120_000;

/** Returns the first-admin token when the demo's admin was the only one, so that nobody is locked out. */
export async function removeDemo(ctx: Context): Promise<string | null> {
  requireAccess(ctx.actor, INSTALLATION_ADMIN);
  const token = await inTransaction(
    ctx,
    async (tx) => {
      const { count } = await tx.db.organization.deleteMany({ where: { isDemo: true } });
      if (count === 0) throw conflict("There is no demo school to remove.");
      if (!tx.actor.organization.isDemo)
        await recordAudit(tx, { action: "Removed the demo school" });
      return offerFirstAdmin(tx);
    },
    { timeout: REMOVAL_TIMEOUT_MS },
  );
  await rm(demoAccountsFile(settings().dataDir), { force: true });
  return token;
}
