import { createTransport } from "nodemailer";
import type { Transport } from "./transport";

export function smtpTransport(url: string, from: string, timeoutMs: number): Transport {
  // Given a URL, nodemailer reads its other options from that URL alone.
  const address = new URL(url);
  for (const limit of ["connectionTimeout", "greetingTimeout", "socketTimeout"]) {
    if (!address.searchParams.has(limit)) address.searchParams.set(limit, `${timeoutMs}`);
  }
  const smtp = createTransport(address.href);
  const domain = /@([^\s>]+)/.exec(from)?.[1];

  return async ({ id, to, ...mail }) => {
    try {
      const messageId = `<wordgrove-${id}@${domain}>`;
      await smtp.sendMail({ ...mail, from, to: { name: "", address: to }, messageId });
      return { sent: true };
    } catch (error) {
      const { responseCode, response, message } = error as Error & {
        responseCode?: number;
        response?: string;
      };
      const reason = responseCode
        ? `The mail server answered: ${response}`
        : `The mail server could not be reached: ${message}`;
      return { sent: false, temporary: !responseCode || responseCode < 500, reason };
    }
  };
}
