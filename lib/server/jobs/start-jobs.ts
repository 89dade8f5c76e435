import type pg from "pg";
import PgBoss from "pg-boss";
import { log } from "../log";
import { systemContext } from "../system-context";
import type { Job } from "./define-job";

const DEFAULT_RETRIES = 8;
const FIRST_RETRY_SECONDS = 30;

/** Installs pg-boss's tables and a queue for each job, on the pool that Prisma uses. */
export async function openQueues(pool: pg.Pool, jobs: readonly Job[]): Promise<PgBoss> {
  const boss = new PgBoss({ db: { executeSql: (sql, values) => pool.query(sql, values) } });
  boss.on("error", (err) => log().error({ err }, "The job queue failed"));
  await boss.start();
  for (const { name, retries = DEFAULT_RETRIES } of jobs) {
    const queue = {
      name,
      retryLimit: retries,
      retryDelay: FIRST_RETRY_SECONDS,
      retryBackoff: true,
    };
    await boss.createQueue(name, queue);
    await boss.updateQueue(name, queue);
  }
  return boss;
}

/** Works through the queues until the returned function is called. */
export async function startJobs(pool: pg.Pool, jobs: readonly Job[]): Promise<() => Promise<void>> {
  const boss = await openQueues(pool, jobs);
  for (const job of jobs) {
    await boss.work(job.name, async (batch) => {
      for (const { data } of batch) await runJob(job, data);
    });
    if (job.schedule) await boss.schedule(job.name, job.schedule, {});
  }
  return () => boss.stop({ wait: true });
}

async function runJob(job: Job, data: unknown): Promise<void> {
  try {
    await job.run(systemContext(), job.data.parse(data ?? {}));
  } catch (err) {
    log().error({ err, job: job.name }, "A job failed");
    throw err;
  }
}
