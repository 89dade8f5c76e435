import { CallError, NetworkError } from "./call";

const PREFIX = "wordgrove.unsent";
const FIRST_WAIT_MS = 1000;
const LONGEST_WAIT_MS = 15_000;

export interface QueueHandlers<Job, Reply> {
  /** Must be safe to repeat: a reply can be lost after the server has acted. */
  send(job: Job): Promise<Reply>;
  onSent(job: Job, reply: Reply): void;
  /** The server said no, so the job was dropped. */
  onRefused(job: Job, error: unknown): void;
  /** The job is kept and will be tried again. `failures` counts from 1. */
  onDelayed(job: Job, failures: number): void;
}

export interface RetryQueue<Job, Reply> {
  /** Oldest first, with those left from before a reload. The array changes when they do. */
  jobs(): Job[];
  subscribe(listener: () => void): () => void;
  add(job: Job): void;
  retryNow(): void;
  /** Starts sending, and returns the way to stop. Unsent jobs stay stored. */
  run(handlers: QueueHandlers<Job, Reply>): () => void;
}

function isTemporary(error: unknown): boolean {
  if (error instanceof CallError) return error.status >= 500 || error.status === 429;
  return error instanceof NetworkError;
}

/** Storage can be full or forbidden. The queue then lasts only as long as the page. */
function withStorage<T>(work: (storage: Storage) => T): T | undefined {
  try {
    return work(sessionStorage);
  } catch {
    return undefined;
  }
}

function forgetOtherUsers(storage: Storage, userId: string): void {
  for (const key of Object.keys(storage)) {
    if (key.startsWith(PREFIX) && !key.startsWith(`${PREFIX}:${userId}:`)) storage.removeItem(key);
  }
}

/** Sends jobs one at a time and in order, and keeps them in this tab until the server has them. */
export function retryQueue<Job, Reply>(userId: string, name: string): RetryQueue<Job, Reply> {
  const key = `${PREFIX}:${userId}:${name}`;
  const listeners = new Set<() => void>();
  let jobs = withStorage((storage) => JSON.parse(storage.getItem(key) ?? "[]") as Job[]) ?? [];
  let handlers: QueueHandlers<Job, Reply> | null = null;
  let sending = false;
  let failures = 0;
  let timer: ReturnType<typeof setTimeout> | undefined;

  function keep(next: Job[]): void {
    jobs = next;
    withStorage((storage) =>
      next.length > 0 ? storage.setItem(key, JSON.stringify(next)) : storage.removeItem(key),
    );
    for (const listener of listeners) listener();
  }

  async function sendNext(): Promise<void> {
    const [job] = jobs;
    if (job === undefined || sending || !handlers) return;
    clearTimeout(timer);
    sending = true;
    const outcome = await handlers.send(job).then(
      (reply) => ({ reply }),
      (error: unknown) => ({ error }),
    );
    sending = false;
    // Whoever runs the queue next repeats the job, and gets its reply.
    if (!handlers) return;

    if ("error" in outcome && isTemporary(outcome.error)) {
      timer = setTimeout(retryNow, Math.min(FIRST_WAIT_MS * 2 ** failures, LONGEST_WAIT_MS));
      return handlers.onDelayed(job, ++failures);
    }
    failures = 0;
    keep(jobs.slice(1));
    if ("error" in outcome) handlers.onRefused(job, outcome.error);
    else handlers.onSent(job, outcome.reply);
    retryNow();
  }

  function retryNow(): void {
    void sendNext();
  }

  return {
    jobs: () => jobs,
    subscribe(listener) {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
    add(job) {
      keep([...jobs, job]);
      retryNow();
    },
    retryNow,
    run(given) {
      handlers = given;
      withStorage((storage) => forgetOtherUsers(storage, userId));
      window.addEventListener("online", retryNow);
      retryNow();
      return () => {
        handlers = null;
        clearTimeout(timer);
        window.removeEventListener("online", retryNow);
      };
    },
  };
}
