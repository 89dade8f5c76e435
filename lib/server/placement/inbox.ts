import { STAFF_ROLES } from "@/lib/domain/access/roles";
import { type Delivery, type MailView, NO_MAIL_SERVICE } from "@/lib/domain/mail/delivery";
import type { ChainSummary, InboxRow } from "@/lib/domain/placement/views";
import { learnerName } from "@/lib/domain/placement/words";
import { requireAccess } from "../access/require-access";
import { learnerScope } from "../access/scope";
import type { Context } from "../context";
import { notFound } from "../errors";
import { mailIsSetUp } from "../mail/transport";
import { getChainSummary } from "./get-placement";

const RESULTS_PER_PAGE = 20;
const NAME = { firstName: true, lastName: true, username: true } as const;
const DELIVERY = { status: true, reason: true, attempts: true, sentAt: true } as const;

export interface Inbox {
  rows: InboxRow[];
  pageCount: number;
  mailIsSetUp: boolean;
  ownAddress: string | null;
  wantsProgressMail: boolean;
}

/** A mail that went into a digest shares its fate, and one that nothing can send is not waiting. */
function deliveryOf(mail: Delivery & { digest: Delivery | null }): Delivery {
  const { status, reason, attempts, sentAt } = mail.digest ?? mail;
  const stuck = (status === "queued" || status === "held") && !mailIsSetUp();
  return {
    attempts,
    sentAt,
    ...(stuck ? { status: "unsent", reason: NO_MAIL_SERVICE } : { status, reason }),
  };
}

/** The results of the actor's learners, newest first. Each word of `search` must be in the name. */
export async function getInbox(
  { db, actor }: Context,
  { page, search }: { page: number; search: string },
): Promise<Inbox> {
  requireAccess(actor, { roles: STAFF_ROLES });
  const matches = search
    .split(/[\s\p{Cc}]+/u)
    .filter((word) => word !== "")
    .map((word) => ({ contains: word.replace(/[\\%_]/g, "\\$&"), mode: "insensitive" as const }))
    .map((text) => ({ OR: [{ firstName: text }, { lastName: text }, { username: text }] }));
  const where = { endedAt: { not: null }, learner: { AND: [learnerScope(actor), ...matches] } };
  const tests = await db.placementTest.findMany({
    where,
    omit: { progress: true },
    include: {
      learner: { select: { ...NAME, role: true } },
      mails: {
        where: { kind: { not: "sales" } },
        select: { ...DELIVERY, address: true, recipientId: true, digest: { select: DELIVERY } },
        orderBy: { id: "asc" },
      },
    },
    orderBy: [{ endedAt: "desc" }, { id: "desc" }],
    skip: (page - 1) * RESULTS_PER_PAGE,
    take: RESULTS_PER_PAGE,
  });
  const own = await db.user.findUniqueOrThrow({
    where: { id: actor.id },
    select: { email: true, wantsProgressMail: true },
  });
  return {
    rows: tests.map(({ learner, mails, ...test }) => ({
      test,
      name: learnerName(learner),
      username: learner.username,
      isTrial: learner.role === "test",
      deliveries: [
        ...new Map(
          mails.map((mail) => [mail.recipientId ?? mail.address, deliveryOf(mail)]),
        ).values(),
      ],
    })),
    pageCount: Math.ceil((await db.placementTest.count({ where })) / RESULTS_PER_PAGE),
    mailIsSetUp: mailIsSetUp(),
    ownAddress: own.email,
    wantsProgressMail: own.wantsProgressMail,
  };
}

/** One result with every mail about it, newest first. */
export async function getInboxEntry(
  ctx: Context,
  testId: string,
): Promise<ChainSummary & { mails: MailView[] }> {
  requireAccess(ctx.actor, { roles: STAFF_ROLES });
  const summary = await getChainSummary(ctx, testId);
  if (!summary) throw notFound("Test");
  const mails = await ctx.db.mail.findMany({
    where: { testId },
    include: { recipient: { select: NAME }, digest: { select: DELIVERY } },
    orderBy: [{ createdAt: "desc" }, { id: "asc" }],
  });
  return {
    ...summary,
    mails: mails.map((mail) => {
      const { id, kind, address, subject, html, text, createdAt, recipient } = mail;
      return {
        ...{ id, kind, address, subject, html, text, createdAt, ...deliveryOf(mail) },
        recipientName: recipient && learnerName(recipient),
        inDigest: mail.status === "held",
      };
    }),
  };
}

export async function setProgressMail({ db, actor }: Context, wanted: boolean): Promise<void> {
  requireAccess(actor, { roles: STAFF_ROLES });
  await db.user.updateMany({ where: { id: actor.id }, data: { wantsProgressMail: wanted } });
}
