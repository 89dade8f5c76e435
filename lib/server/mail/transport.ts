import { type Settings, settings } from "../settings";

export interface Envelope {
  /** The same on every attempt, so that a repeat can be recognised. */
  id: string;
  to: string;
  subject: string;
  html: string;
  text: string;
}

export type Outcome =
  { sent: true } | { sent: false; temporary: boolean; reason: string; retryAfterSeconds?: number };

export type Transport = (envelope: Envelope) => Promise<Outcome>;

const TIMEOUT_MS = 10_000;

export function mailIsSetUp(): boolean {
  return Boolean(settings().resendApiKey ?? settings().smtpUrl);
}

/** Null when no mail service is set. The libraries load on first use, which keeps them out of pages. */
export async function openTransport(
  { resendApiKey, smtpUrl, mailFrom, publicUrl }: Settings,
  timeoutMs = TIMEOUT_MS,
): Promise<Transport | null> {
  if (resendApiKey) {
    const { resendTransport } = await import("./resend-transport");
    return resendTransport(
      resendApiKey,
      mailFrom ?? "Wordgrove <onboarding@resend.dev>",
      timeoutMs,
    );
  }
  if (!smtpUrl) return null;
  const { smtpTransport } = await import("./smtp-transport");
  const host = publicUrl ? new URL(publicUrl).hostname : "localhost";
  return smtpTransport(smtpUrl, mailFrom ?? `Wordgrove <wordgrove@${host}>`, timeoutMs);
}
