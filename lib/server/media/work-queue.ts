import { Refusal } from "../errors";

const RETRY_SECONDS = 2;

export type WorkQueue<T> = (key: string, work: () => Promise<T>) => Promise<T>;

/** Does one job at a time. Askers of the same key share a job, and a full queue refuses more. */
export function workQueue<T>(limit: number): WorkQueue<T> {
  const jobs = new Map<string, Promise<T>>();
  let tail: Promise<unknown> = Promise.resolve();
  return async (key, work) => {
    const waiting = jobs.get(key);
    if (waiting) return waiting;
    if (jobs.size >= limit) throw new Refusal(429, "The voice is busy. Try again.", RETRY_SECONDS);
    const job = tail.then(work).finally(() => jobs.delete(key));
    jobs.set(key, job);
    tail = job.catch(() => undefined);
    return job;
  };
}
