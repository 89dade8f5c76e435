import { offerFirstAdmin } from "./accounts/first-admin";
import type { SystemContext } from "./context";
import { inTransaction } from "./database/transaction";
import { readDemoAccounts, writeDemoAccounts, type DemoAccount } from "./demo/accounts-file";
import { seedDemoSchool } from "./demo/seed-demo-school";
import { newId } from "./ids";

const SEED_TIMEOUT_MS = 10 * 60_000;

export interface WaysIn {
  demoAccounts: DemoAccount[];
  firstAdminToken: string | null;
}

/** Makes the demo school on the very first start, if wanted, and says how to sign in. */
export async function prepareInstallation(
  ctx: SystemContext,
  options: { demo: boolean; dataDir: string; onSeeding?: () => void },
): Promise<WaysIn> {
  // One transaction, so that an interrupted first start is still the first start next time.
  await inTransaction(
    ctx,
    async (tx) => {
      const { count: isFirstStart } = await tx.db.secret.createMany({
        data: { name: "installation-id", value: newId() },
        skipDuplicates: true,
      });
      if (!isFirstStart || !options.demo) return;
      options.onSeeding?.();
      writeDemoAccounts(options.dataDir, await seedDemoSchool(tx));
    },
    { timeout: SEED_TIMEOUT_MS },
  );

  const hasDemo = (await ctx.db.organization.count({ where: { isDemo: true } })) > 0;
  return {
    demoAccounts: hasDemo ? readDemoAccounts(options.dataDir) : [],
    firstAdminToken: await offerFirstAdmin(ctx),
  };
}
