import { setFlagsFromString } from "node:v8";
import { Command, Option } from "commander";
import { currentCourse } from "@/lib/server/course/current-course";
import { shareDatabase } from "@/lib/server/database/client";
import { openDatabase } from "@/lib/server/database/open";
import { startJobs } from "@/lib/server/jobs/start-jobs";
import { sweep } from "@/lib/server/jobs/sweep";
import { jobs } from "@/lib/server/jobs/table";
import { prepareInstallation } from "@/lib/server/prepare-installation";
import { settings } from "@/lib/server/settings";
import { systemContext } from "@/lib/server/system-context";
import { listen } from "../serve/listen";
import { openSite, requireBuild } from "../serve/open-site";
import { localUrl, welcome } from "../serve/welcome";

interface StartOptions {
  demo: boolean;
  dev?: boolean;
}

export function startCommand(): Command {
  return new Command("start")
    .description("migrate the database and serve the site")
    .option("--no-demo", "on the first start, print a link for making the admin, not a demo school")
    .addOption(new Option("--dev", "serve the source with the development server").hideHelp())
    .addHelpText("after", "\nSettings come from the environment or .env; .env.example lists them.")
    .action(start);
}

async function start({ demo, dev = false }: StartOptions): Promise<void> {
  const config = settings();
  if (!dev) requireBuild();
  // Left alone on a large machine, V8 lets the heap grow to four times what is in use.
  setFlagsFromString("--heap-growing-percent=60");
  // The port first: it is the likeliest thing to be wrong, and the quickest to find out.
  const listener = await listen(config.host, config.port);

  console.error(
    `▸ Opening ${config.databaseUrl ? "PostgreSQL" : `the database in ${config.dataDir}`}`,
  );
  const database = await openDatabase(config, "server");
  shareDatabase(database);
  const waysIn = await prepareInstallation(systemContext(), {
    demo: demo && !config.databaseUrl,
    dataDir: config.dataDir,
    onSeeding: () => console.error("▸ Making the demo school"),
  });

  // Compiled now, so that no learner waits for it.
  currentCourse();
  const stopJobs = await startJobs(database.pool, jobs);
  await sweep(systemContext());
  const site = await openSite(listener, dev);
  listener.serve(site.handler);
  const stopRequested = nextStopSignal();
  console.log(welcome(config.publicUrl ?? localUrl(config.host, listener.port), waysIn));

  await stopRequested;
  // A development server's sockets stay open for as long as a tab does.
  if (!dev) await listener.close();
  await site.close();
  await stopJobs();
  await database.close();
  process.exit(0);
}

/** The listeners stay on, because under npm one Ctrl-C arrives twice. */
function nextStopSignal(): Promise<unknown> {
  return new Promise((resolve) => {
    for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) process.on(signal, resolve);
  });
}
