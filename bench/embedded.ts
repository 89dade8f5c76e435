import { openDatabase } from "@/lib/server/database/open";
import { getSecret } from "@/lib/server/secrets";
import { runSchoolDay, type SchoolDay } from "./school-day";
import { seedDistrict } from "./support/district";
import { scratchFolder, startWordgrove } from "./support/processes";
import { seatPupils } from "./support/pupil";

const STEPS = [100, 250, 500, 750];
const SLOWEST_P95_MS = 500;

export interface EmbeddedCapacity {
  /** The largest step with no error and a p95 within half a second. */
  learners: number;
  steps: SchoolDay[];
}

export async function measureEmbedded(): Promise<EmbeddedCapacity> {
  const dataDir = scratchFolder();
  const database = await openDatabase({ dataDir, databaseUrl: undefined }, "server");
  const ctx = { db: database.db, now: new Date(), random: Math.random };
  // This process remembers the first database's secret, and signs with it.
  const secret = { name: "sign-in", value: await getSecret(ctx.db, "sign-in") };
  await ctx.db.secret.createMany({ data: secret, skipDuplicates: true });
  const { classmates, others } = await seedDistrict(ctx, Math.max(...STEPS), 1);
  const pupils = await seatPupils(ctx, [...classmates, ...others]);
  await database.close();

  const server = await startWordgrove({ DATA_DIR: dataDir });
  const warmUp = await runSchoolDay(server, pupils.slice(-50), 1);
  if (warmUp.errors > 0) throw new Error("The embedded database refused the warm-up.");
  const capacity: EmbeddedCapacity = { learners: 0, steps: [] };
  for (const learners of STEPS) {
    const day = await runSchoolDay(server, pupils.slice(0, learners), 1);
    capacity.steps.push(day);
    if (day.errors > 0 || day.p95 > SLOWEST_P95_MS) break;
    capacity.learners = learners;
  }
  await server.stop();
  return capacity;
}
