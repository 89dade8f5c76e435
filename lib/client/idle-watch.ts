import { IDLE_WARNING_MS } from "@/lib/domain/access/sign-in-limits";
import { call, CallError, NetworkError } from "./call";
import { leaveFor } from "./sign-out";

const REPORT_EVERY_MS = 60_000;
const CHECK_EVERY_MS = 15_000;
const INPUT_EVENTS = ["pointerdown", "keydown", "wheel"];

interface IdleOptions {
  userId: string;
  /** Null for someone with no idle limit. */
  msLeft: number | null;
  /** Told the time left while a warning is due, else null. Left out, nobody is warned. */
  onWarning?: (msLeft: number | null) => void;
}

export interface IdleWatch {
  stayActive(): Promise<void>;
  stop(): void;
}

/**
 * Reports real input to the server, which alone knows when a sign-in ends. A quiet tab asks it
 * before warning, and so learns of the work going on in another.
 */
export function watchIdle({ userId, msLeft, onWarning }: IdleOptions): IdleWatch {
  let deadline = Date.now() + (msLeft ?? Infinity);
  let reportedAt = -Infinity;
  let warning = false;

  async function sync(active: boolean): Promise<void> {
    const reply = await call("/userauth:reportActivity", { active });
    if (reply.user_id !== userId) return leaveFor("/");
    const left = reply.idle_ms_left ?? Infinity;
    deadline = Date.now() + left;
    warning = onWarning !== undefined && left <= IDLE_WARNING_MS;
    onWarning?.(warning ? left : null);
  }

  async function check(): Promise<void> {
    if (Date.now() >= deadline) {
      const { is_valid_token } = await call("/userauth:lookForChangesInFreezeAndExpire", {});
      if (!is_valid_token) return leaveFor("/login?reason=idle");
    }
    await sync(false);
  }

  function onInput({ isTrusted }: Event): void {
    // Under the warning only Continue counts, or reaching for Logout would close it.
    if (!isTrusted || warning || deadline === Infinity) return;
    if (Date.now() - reportedAt < REPORT_EVERY_MS) return;
    reportedAt = Date.now();
    sync(true).catch(waitForNextTry);
  }

  const watching = new AbortController();
  const options = { signal: watching.signal, capture: true, passive: true };
  for (const type of INPUT_EVENTS) window.addEventListener(type, onInput, options);
  document.addEventListener(
    "visibilitychange",
    () => !document.hidden && check().catch(waitForNextTry),
    options,
  );
  // An interval, because one long timeout would stand still while the lid is closed.
  const timer = setInterval(() => {
    if (deadline - Date.now() <= IDLE_WARNING_MS) check().catch(waitForNextTry);
  }, CHECK_EVERY_MS);

  return {
    stayActive: () => sync(true),
    stop() {
      watching.abort();
      clearInterval(timer);
    },
  };
}

/** These calls repeat by themselves, and `call` has already acted on a refusal. */
function waitForNextTry(error: unknown): void {
  if (!(error instanceof NetworkError || error instanceof CallError)) throw error;
}
