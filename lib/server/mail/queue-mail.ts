import { type Block, type Letter, renderLetter } from "@/lib/domain/mail/letter";
import type { SystemContext } from "../context";
import { inTransaction } from "../database/transaction";
import { newId } from "../ids";
import { enqueue } from "../jobs/enqueue";
import { settings } from "../settings";
import { mailJob } from "./deliver-mail";

export interface NewMail {
  kind: string;
  address: string | null;
  letter: Letter;
  recipientId?: string;
  testId?: string;
  /** Erases the body once delivery is settled. */
  secret?: boolean;
  /** Keeps the mail on record without sending it now. */
  withheld?: { status: "unsent" | "held"; reason: string };
}

const NO_ADDRESS = {
  status: "unsent",
  reason: "There is no e-mail address to send it to.",
} as const;

/** Inside a transaction, the mail goes out only if that commits. Returns its id. */
export function queueMail(ctx: SystemContext, mail: NewMail): Promise<string> {
  const { letter, withheld, ...fields } = mail;
  const stopped = mail.address ? withheld : NO_ADDRESS;
  const body = renderLetter(stopped && mail.secret ? { ...letter, blocks: [] } : letter);
  return inTransaction(ctx, async (tx) => {
    const id = newId();
    await tx.db.mail.createMany({
      data: {
        id,
        ...fields,
        ...body,
        status: "queued",
        ...stopped,
        dueAt: tx.now,
        createdAt: tx.now,
      },
    });
    if (!stopped) await enqueue(tx, mailJob, { mailId: id });
    return id;
  });
}

/** A button that opens a page of the site; nothing when the site's public address is not set. */
export function siteLink(label: string, path: string): Block[] {
  const { publicUrl } = settings();
  return publicUrl ? [{ kind: "link", label, url: publicUrl + path }] : [];
}
