import { z } from "zod";
import { MOST_ATTEMPTS, NO_MAIL_SERVICE, retryDelaySeconds } from "@/lib/domain/mail/delivery";
import type { SystemContext } from "../context";
import type { Prisma } from "../database/generated/client";
import { inTransaction } from "../database/transaction";
import { defineJob, type Job } from "../jobs/define-job";
import { enqueue } from "../jobs/enqueue";
import { settings } from "../settings";
import { openTransport, type Transport } from "./transport";

const LONGEST_REASON = 300;
const STRANDED_AFTER_MS = 30 * 60_000;
const jobData = z.object({ mailId: z.string() });

export const mailJob: Job<typeof jobData> = defineJob({
  name: "mail",
  data: jobData,
  run: async (ctx, { mailId }) => deliverMail(ctx, mailId, await openTransport(settings())),
});

/** Makes one attempt, and queues the next itself so that it can wait as long as the service asks. */
export async function deliverMail(
  ctx: SystemContext,
  id: string,
  transport: Transport | null,
): Promise<void> {
  const mail = await ctx.db.mail.findUnique({ where: { id, status: "queued" } });
  if (!mail?.address) return;
  const settle = async (data: Prisma.MailUpdateManyMutationInput): Promise<void> => {
    const erased = mail.secret ? { html: "", text: "" } : {};
    await ctx.db.mail.updateMany({ where: { id }, data: { ...data, ...erased } });
  };
  if (!transport) return settle({ status: "unsent", reason: NO_MAIL_SERVICE });

  const { address: to, subject, html, text } = mail;
  const outcome = await transport({ id, to, subject, html, text });
  const attempts = mail.attempts + 1;
  if (outcome.sent) return settle({ status: "sent", reason: null, attempts, sentAt: ctx.now });

  const reason = outcome.reason.slice(0, LONGEST_REASON);
  if (!outcome.temporary || attempts >= MOST_ATTEMPTS) {
    return settle({ status: "failed", reason, attempts });
  }
  const delay = retryDelaySeconds(attempts, outcome.retryAfterSeconds);
  const dueAt = new Date(ctx.now.getTime() + delay * 1000);
  await inTransaction(ctx, async (tx) => {
    await tx.db.mail.updateMany({ where: { id }, data: { reason, attempts, dueAt } });
    await enqueue(tx, mailJob, { mailId: id }, delay);
  });
}

/** Picks up mail whose job was lost, to a killed server or a restored backup. */
export function requeueStrandedMail(ctx: SystemContext): Promise<void> {
  return inTransaction(ctx, async (tx) => {
    const stranded = await tx.db.mail.updateManyAndReturn({
      where: { status: "queued", dueAt: { lt: new Date(tx.now.getTime() - STRANDED_AFTER_MS) } },
      data: { dueAt: tx.now },
      select: { id: true },
    });
    for (const { id } of stranded) await enqueue(tx, mailJob, { mailId: id });
  });
}
