import type { z } from "zod";
import type { SystemContext } from "../context";

/** Work done outside a request. A job that fails is tried again, so it must be safe to repeat. */
export interface Job<Data extends z.ZodType<object> = z.ZodType<object>> {
  name: string;
  data: Data;
  /** A cron expression in UTC, for a job that runs by itself with `{}` as its data. */
  schedule?: string;
  /** Further tries after a failure, each after twice the wait of the last. 8 unless set. */
  retries?: number;
  run(ctx: SystemContext, data: z.output<Data>): Promise<void>;
}

export function defineJob<Data extends z.ZodType<object>>(job: Job<Data>): Job<Data> {
  return job;
}
