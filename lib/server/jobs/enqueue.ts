import PgBoss from "pg-boss";
import type { z } from "zod";
import type { SystemContext } from "../context";
import type { Job } from "./define-job";

/** Queues through `ctx.db`, so inside a transaction the job exists only if that commits. */
export async function enqueue<Data extends z.ZodType<object>>(
  { db }: SystemContext,
  job: Job<Data>,
  data: z.input<Data> & object,
  delaySeconds = 0,
): Promise<void> {
  const sender = new PgBoss({
    db: { executeSql: async (sql, values) => ({ rows: await db.$queryRawUnsafe(sql, ...values) }) },
  });
  const id = await sender.send(job.name, data, { startAfter: delaySeconds });
  if (!id) throw new Error(`The job "${job.name}" is not in the table of jobs.`);
}
