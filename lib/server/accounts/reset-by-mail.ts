import { createHash, randomBytes } from "node:crypto";
import { STAFF_ROLES } from "@/lib/domain/access/roles";
import { paragraph } from "@/lib/domain/mail/letter";
import { toActor } from "../access/to-actor";
import { recordAudit } from "../audit/record-audit";
import type { SystemContext } from "../context";
import type { Prisma } from "../database/generated/client";
import { inTransaction } from "../database/transaction";
import { badRequest, conflict } from "../errors";
import { queueMail, siteLink } from "../mail/queue-mail";
import { mailIsSetUp } from "../mail/transport";
import { settings } from "../settings";
import { setPassword } from "./set-password";
import { usernameKey } from "./username";
import { idsWithEmail } from "./users-with-email";

const LIFETIME_MS = 60 * 60_000;
/** So that nobody can flood an inbox. */
const PAUSE_MS = 5 * 60_000;

/** The link is built on PUBLIC_URL and never on the request's host, which its sender chooses. */
export function canResetByMail(): boolean {
  return mailIsSetUp() && settings().publicUrl !== undefined;
}

function hashOf(token: string): string {
  return createHash("sha256").update(token).digest("hex");
}

/** Says nothing about whether there is such a member of staff. */
export async function requestPasswordReset(ctx: SystemContext, account: string): Promise<void> {
  if (!canResetByMail()) throw conflict("This site cannot send e-mail. Ask your administrator.");
  const ids = await idsWithEmail(ctx.db, account);
  const users = await ctx.db.user.findMany({
    where: {
      OR: [{ id: { in: ids } }, { usernameKey: usernameKey(account) }],
      role: { in: [...STAFF_ROLES] },
      email: { not: null },
      archivedAt: null,
    },
  });
  for (const { id: userId, username, email } of users) {
    await inTransaction(ctx, async (tx) => {
      const now = tx.now.getTime();
      const token = randomBytes(32).toString("base64url");
      await tx.db.passwordReset.deleteMany({
        where: { userId, requestedAt: { lte: new Date(now - PAUSE_MS) } },
      });
      const expiresAt = new Date(now + LIFETIME_MS);
      const { count } = await tx.db.passwordReset.createMany({
        data: { userId, tokenHash: hashOf(token), requestedAt: tx.now, expiresAt },
        skipDuplicates: true,
      });
      if (count === 0) return;
      const blocks = [
        paragraph(`Someone asked for a new password for the Wordgrove account ${username}.`),
        ...siteLink("Choose a new password", `/resetPassword?token=${token}`),
        paragraph("The link works once, for an hour. If you did not ask, you need do nothing."),
      ];
      await queueMail(tx, {
        kind: "passwordReset",
        address: email,
        recipientId: userId,
        secret: true,
        letter: { subject: "Reset your Wordgrove password", blocks },
      });
    });
  }
}

function liveLink({ now }: SystemContext, token: string): Prisma.PasswordResetWhereInput {
  return { tokenHash: hashOf(token), expiresAt: { gt: now }, user: { archivedAt: null } };
}

/** Looking does not spend the link: mail scanners open links before their owners do. */
export async function isResetToken(ctx: SystemContext, token: string): Promise<boolean> {
  return (await ctx.db.passwordReset.count({ where: liveLink(ctx, token) })) > 0;
}

export function finishPasswordReset(
  ctx: SystemContext,
  token: string,
  password: string,
): Promise<void> {
  return inTransaction(ctx, async (tx) => {
    const where = liveLink(tx, token);
    const reset = await tx.db.passwordReset.findFirst({
      where,
      include: { user: { include: { organization: true } } },
    });
    const { count } = await tx.db.passwordReset.deleteMany({ where });
    if (!reset || count === 0)
      throw badRequest("This link has expired or been used. Ask for a new one.");
    await setPassword(tx, { userId: reset.userId, password });
    await recordAudit(
      { ...tx, actor: toActor(reset.user) },
      { action: "Reset their password by e-mail" },
    );
  });
}
