// `npm run bench`. The method behind each figure is in docs/performance.md.
import { cpus } from "node:os";
import { openDatabase } from "@/lib/server/database/open";
import { measureEmbedded } from "./embedded";
import { measureGrowth } from "./growth";
import { runSchoolDay } from "./school-day";
import { measureScripts } from "./script-size";
import { seedDistrict } from "./support/district";
import { startPostgres } from "./support/postgres";
import {
  progress,
  runBounded,
  scratchFolder,
  startFloor,
  startWordgrove,
} from "./support/processes";
import { type Pupil, seatPupils, verifyStored } from "./support/pupil";
import { compareAnswers, compareHome } from "./throughput";

const LEARNERS = 2000;
const TERM_WEEKS = 12;
const AT_ONCE = 1000;
const MOST_MINUTES = 25;

async function measureOnPostgres(): Promise<{ headline: Record<string, number>; detail: object }> {
  progress(`Making ${LEARNERS} learners with ${TERM_WEEKS} weeks of history`);
  const [dataDir, postgres, floor] = [scratchFolder(), await startPostgres(), await startFloor()];
  const { db, close } = await openDatabase({ dataDir, databaseUrl: postgres.url }, "server");
  const ctx = { db, now: new Date(), random: Math.random };
  const district = await seedDistrict(ctx, LEARNERS, TERM_WEEKS);
  const rows = {
    learners: await db.user.count({ where: { role: "student" } }),
    steps: await db.practiceStep.count(),
  };
  const pupils = await seatPupils(ctx, district.others);
  await db.$executeRawUnsafe("CHECKPOINT");
  const server = await startWordgrove({ DATA_DIR: dataDir, DATABASE_URL: postgres.url });

  progress("Answers and home pages, against the empty application");
  const answers = await compareAnswers(server.url, floor.url, pupils);
  const home = await compareHome(server.url, floor.url, pupils);
  progress(`${AT_ONCE} learners for a minute`);
  const atOnce = await seatPupils(ctx, district.others.slice(0, AT_ONCE), 1);
  const schoolDay = await runSchoolDay(server, atOnce, 4);
  if (schoolDay.errors > 0) throw new Error(`${schoolDay.errors} learners met an error.`);
  await verifyStored(db, [...pupils, ...atOnce]);
  progress("Ten times the history");
  const growth = await measureGrowth(ctx, server.url, district, TERM_WEEKS);
  progress("Script size");
  const scriptKb = await measureScripts(server.url, floor.url, atOnce[0] as Pupil);
  await Promise.all([server.stop(), floor.stop(), close()]);
  return {
    headline: {
      answer_ratio: answers.ratio,
      home_ratio: home.ratio,
      growth_ratio: growth.ratio,
      problems_script_kb: scriptKb.problems - scriptKb.empty,
      memory_mb: schoolDay.memoryMb,
    },
    detail: { rows, answers, home, growth, schoolDay, scriptKb },
  };
}

await runBounded(MOST_MINUTES, async () => {
  const { headline, detail } = await measureOnPostgres();
  progress("The embedded database");
  const embedded = await measureEmbedded();
  const machine = `${cpus().length} × ${cpus()[0]?.model}, Node.js ${process.versions.node}`;
  const result = {
    ...headline,
    embedded_learners: embedded.learners,
    machine,
    detail: { ...detail, embedded },
  };
  const json = JSON.stringify(result, (_, value) =>
    typeof value === "number" ? +value.toFixed(3) : value,
  );
  if (process.argv.includes("--json")) console.log(json);
  else console.dir(JSON.parse(json), { depth: null, breakLength: 100 });
});
