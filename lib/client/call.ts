import type { CallName, CallParams, CallReply } from "@/lib/api/call-types";
import { encodeCall } from "@/lib/api/encode-call";

export type { CallName, CallParams, CallReply };

const TIMEOUT_MS = 20_000;

export const FALLBACK_ERROR = "Something went wrong, Try again later";

/** The server answered no. Its message is fit to show, and trying again will not help. */
export class CallError extends Error {
  override readonly name = "CallError";

  constructor(
    readonly status: number,
    message: string,
  ) {
    super(message);
  }
}

/** No usable answer came back, so the call may or may not have been carried out. */
export class NetworkError extends Error {
  override readonly name = "NetworkError";

  constructor(options?: ErrorOptions) {
    super("We could not reach the server. Check your connection and try again.", options);
  }
}

interface CallOptions {
  /** Lets the request finish after the page closes. */
  keepalive?: boolean;
  /** Replaces the usual time limit. */
  signal?: AbortSignal;
}

/** For work on a whole class or school, which may take longer than other calls. */
export function patiently(): CallOptions {
  return { signal: AbortSignal.timeout(180_000) };
}

// What a proxy says, or the server itself while it starts, when the application is out of reach.
const GATEWAY_STATUSES = [502, 503, 504];
const REDIRECTS: Record<number, string> = { 401: "/login", 403: "/unAuth" };

/** Makes one call from the table: `await call("/userauth:login", { username, password })`. */
export async function call<Name extends CallName>(
  name: Name,
  params: CallParams<Name>,
  options: CallOptions = {},
): Promise<CallReply<Name>> {
  const { method, url, body } = encodeCall(name, params as object);
  let response: Response;
  let text: string;
  try {
    const headers = { "content-type": "application/json" };
    const signal = AbortSignal.timeout(TIMEOUT_MS);
    response = await fetch(url, { method, body, headers, signal, ...options });
    text = await response.text();
  } catch (cause) {
    throw new NetworkError({ cause });
  }
  if (GATEWAY_STATUSES.includes(response.status)) throw new NetworkError();

  const reply = parseJson(text);
  if (response.ok) {
    // A Wi-Fi portal answers every request with a page of its own.
    if (reply === undefined) throw new NetworkError();
    return reply as CallReply<Name>;
  }

  // A full page load, so that nothing of this user stays in memory. Sign-in shows its own refusals.
  const destination = REDIRECTS[response.status];
  if (destination && name !== "/userauth:login") window.location.replace(destination);
  const message = (reply as { message?: string } | undefined)?.message;
  throw new CallError(response.status, message || FALLBACK_ERROR);
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** What to show for whatever was thrown. */
export function messageOf(thrown: unknown): string {
  return (thrown instanceof Error && thrown.message) || FALLBACK_ERROR;
}
