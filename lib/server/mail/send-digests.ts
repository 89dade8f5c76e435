import { DateTime } from "luxon";
import { digestLetter } from "@/lib/domain/mail/test-letters";
import type { SystemContext } from "../context";
import { inTransaction } from "../database/transaction";
import { queueMail, siteLink } from "./queue-mail";

/** After school, in the organisation's time zone. */
const DIGEST_HOUR = 16;
const WAITING = { status: "held", digestId: null } as const;

function lastDigestTime(now: Date, zone: string): Date {
  const today = DateTime.fromJSDate(now, { zone }).startOf("day").set({ hour: DIGEST_HOUR });
  return (today.toJSDate() <= now ? today : today.minus({ days: 1 })).toJSDate();
}

/** Gathers each teacher's held mail into one. What comes after the hour waits for the next day's. */
export async function sendDigests(ctx: SystemContext): Promise<void> {
  const waiting = await ctx.db.mail.groupBy({ by: ["recipientId"], where: WAITING });
  const teachers = await ctx.db.user.findMany({
    where: { id: { in: waiting.flatMap(({ recipientId }) => recipientId ?? []) } },
    select: { id: true, email: true, organization: { select: { timeZone: true } } },
  });
  for (const { id: recipientId, email, organization } of teachers) {
    const before = lastDigestTime(ctx.now, organization.timeZone);
    const due = { ...WAITING, recipientId, createdAt: { lt: before } };
    await inTransaction(ctx, async (tx) => {
      // Two servers may sweep at once.
      await tx.db.$queryRaw`SELECT 1 FROM "User" WHERE "id" = ${recipientId} FOR NO KEY UPDATE`;
      const tests = await tx.db.placementTest.findMany({
        where: { mails: { some: due } },
        omit: { progress: true },
        include: { learner: { select: { firstName: true, lastName: true, username: true } } },
        orderBy: { startedAt: "asc" },
      });
      if (tests.length === 0) return;
      const letter = digestLetter(tests.map((test) => ({ learner: test.learner, test })));
      letter.blocks.push(...siteLink("Open the results inbox", "/inbox"));
      // Its body is not kept, because erasing one learner could not reach a mail about many.
      const digestId = await queueMail(tx, {
        kind: "digest",
        address: email,
        recipientId,
        letter,
        secret: true,
      });
      await tx.db.mail.updateMany({ where: due, data: { digestId } });
    });
  }
}
