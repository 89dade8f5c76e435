import { useEffect, useRef, useState, useSyncExternalStore } from "react";
import { type QueueHandlers, retryQueue } from "./retry-queue";

interface Outbox<Job> {
  unsent: Job[];
  add(job: Job): void;
  retryNow(): void;
}

/** One queue for the life of the component: give it a new `key` for another user or name. */
export function useRetryQueue<Job, Reply>(
  userId: string,
  name: string,
  handlers: QueueHandlers<Job, Reply>,
): Outbox<Job> {
  const [queue] = useState(() => retryQueue<Job, Reply>(userId, name));
  const latest = useRef(handlers);
  useEffect(() => {
    latest.current = handlers;
  });
  useEffect(
    () =>
      queue.run({
        send: (job) => latest.current.send(job),
        onSent: (job, reply) => latest.current.onSent(job, reply),
        onRefused: (job, error) => latest.current.onRefused(job, error),
        onDelayed: (job, failures) => latest.current.onDelayed(job, failures),
      }),
    [queue],
  );
  const unsent = useSyncExternalStore(queue.subscribe, queue.jobs, queue.jobs);
  return { unsent, add: queue.add, retryNow: queue.retryNow };
}
