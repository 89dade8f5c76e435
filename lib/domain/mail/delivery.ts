export type MailStatus = "queued" | "sent" | "failed" | "unsent" | "held";

export const MOST_ATTEMPTS = 10;
const FIRST_WAIT_SECONDS = 5;

export const NO_MAIL_SERVICE =
  "No mail service is set up. Whoever runs Wordgrove can set RESEND_API_KEY or SMTP_URL.";

/** Triples each time. All ten attempts fit in the day for which Resend remembers an idempotency key. */
export function retryDelaySeconds(attempts: number, askedSeconds = 0): number {
  return Math.max(FIRST_WAIT_SECONDS * 3 ** (attempts - 1), askedSeconds);
}

export interface Delivery {
  status: MailStatus;
  reason: string | null;
  attempts: number;
  sentAt: Date | null;
}

export interface MailView extends Delivery {
  id: string;
  kind: string;
  /** The staff member's name; null for a guardian. */
  recipientName: string | null;
  address: string | null;
  inDigest: boolean;
  subject: string;
  html: string;
  text: string;
  createdAt: Date;
}
