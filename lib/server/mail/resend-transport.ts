import { Resend } from "resend";
import type { Transport } from "./transport";

/** 409 is an earlier attempt with the same key that Resend is still working on. */
const TEMPORARY_STATUSES = [408, 409, 429];

export function resendTransport(apiKey: string, from: string, timeoutMs: number): Transport {
  const resend = new Resend(apiKey);
  return async ({ id, ...mail }) => {
    const options = { idempotencyKey: `wordgrove-${id}`, signal: AbortSignal.timeout(timeoutMs) };
    // The SDK returns its errors, but for the timeout, which it throws.
    const reply = await resend.emails.send({ from, ...mail }, options).catch(() => null);
    if (reply && !reply.error) return { sent: true };
    const status = reply?.error?.statusCode;
    if (!status) return { sent: false, temporary: true, reason: "Resend did not answer." };
    return {
      sent: false,
      temporary: status >= 500 || TEMPORARY_STATUSES.includes(status),
      reason: `Resend answered ${status}: ${reply.error?.message}`,
      retryAfterSeconds: Number(reply.headers?.["retry-after"]) || undefined,
    };
  };
}
