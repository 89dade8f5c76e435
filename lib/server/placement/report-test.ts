import { ADMIN_ROLES, isOneOf, STAFF_ROLES, TEACHER_ROLES } from "@/lib/domain/access/roles";
import { addressMail, type Addressed, type Contacts } from "@/lib/domain/mail/recipients";
import { testLetter } from "@/lib/domain/mail/test-letters";
import { inboxLink } from "@/lib/domain/placement/links";
import type { TestRecord } from "@/lib/domain/placement/views";
import type { Actor, Db, SystemContext } from "../context";
import { log } from "../log";
import { type NewMail, queueMail, siteLink } from "../mail/queue-mail";
import { standingsFrom } from "./load-standings";
import { chainParts, COUNTING, findRecords } from "./test-store";

/** Queues a test's mail in the caller's transaction, which a fault here leaves unharmed. */
export async function reportQuietly(
  tx: SystemContext,
  learner: Actor,
  test: TestRecord,
): Promise<void> {
  await tx.db.$executeRaw`SAVEPOINT report_test`;
  try {
    await reportTest(tx, learner, test, whyWithheld);
  } catch (err) {
    await tx.db.$executeRaw`ROLLBACK TO SAVEPOINT report_test`;
    log().error({ err, testId: test.id }, "A test's mail could not be queued");
  }
}

/** A test that has only just started is news for sales; an ended one is a result. */
export async function reportTest(
  tx: SystemContext,
  learner: Actor,
  test: TestRecord,
  withhold: (mail: Addressed) => NewMail["withheld"],
): Promise<void> {
  // Staff who try a test for themselves have nobody to tell.
  if (isOneOf(learner.role, STAFF_ROLES)) return;
  const result = test.nextGrade === null ? "summary" : "progress";
  const event = test.status === "ended" ? result : "sales";
  const parts = await chainParts(tx.db, test.chainId, test.startedAt);
  const places = event === "summary" && test.type === "diagnostic" && test.region !== null;
  const soFar = { learnerId: learner.id, ...COUNTING, startedAt: { lte: test.startedAt } };
  const standing = places
    ? standingsFrom(await findRecords(tx.db, soFar), test.schoolGrade)[test.subject]
    : null;
  const plan = standing?.results.length ? standing.plan : null;

  for (const mail of addressMail(event, await findContacts(tx.db, learner))) {
    const { kind, address, staff } = mail;
    const letter = testLetter(kind, { learner, test, parts, plan });
    if (staff && kind !== "notice")
      letter.blocks.push(...siteLink("Open in Wordgrove", inboxLink(test.id)));
    const withheld = withhold(mail);
    await queueMail(tx, {
      kind,
      address,
      letter,
      withheld,
      recipientId: staff?.id,
      testId: test.id,
    });
  }
}

function whyWithheld({ kind, staff }: Addressed): NewMail["withheld"] {
  if (kind === "progress" && staff && !staff.wantsProgressMail) {
    return { status: "unsent", reason: "Its recipient has turned progress mail off." };
  }
  if (staff && isOneOf(staff.role, TEACHER_ROLES)) {
    return { status: "held", reason: "It will go out in the teacher's daily digest." };
  }
  return undefined;
}

async function findContacts(db: Db, learner: Actor): Promise<Contacts> {
  const { accountManagerId, createdById, guardians } = await db.user.findUniqueOrThrow({
    where: { id: learner.id },
    select: {
      accountManagerId: true,
      createdById: true,
      guardians: { where: { consentedAt: { not: null } }, select: { email: true } },
    },
  });
  const staff = await db.user.findMany({
    where: {
      archivedAt: null,
      role: { in: [...STAFF_ROLES] },
      OR: [
        { id: { in: [accountManagerId, createdById].filter((id) => id !== null) } },
        { organizationId: learner.organization.id, role: { in: [...ADMIN_ROLES] } },
      ],
    },
    select: { id: true, role: true, email: true, wantsProgressMail: true },
    // The organisation's own admins come before the installation's.
    orderBy: [{ role: "asc" }, { createdAt: "asc" }],
  });
  return {
    manager: staff.find(({ id }) => id === accountManagerId) ?? null,
    creator: staff.find(({ id }) => id === createdById) ?? null,
    admin: staff.find(({ email }) => email) ?? staff[0] ?? null,
    guardians: guardians.map(({ email }) => email),
  };
}
