import type { LearnerAccount } from "@/lib/domain/access/learner-account";
import { isAdmin } from "@/lib/domain/access/roles";
import { fullName } from "@/lib/domain/classes/names";
import { meetingTime } from "@/lib/domain/home/words";
import { BY_NAME } from "../access/class-scope";
import type { Context } from "../context";
import { requireManagedLearner } from "./change-account";

export async function getLearnerAccount(ctx: Context, learnerId: string): Promise<LearnerAccount> {
  const { db, actor, now } = ctx;
  const learner = await requireManagedLearner(ctx, learnerId);
  const { id: organizationId, timeZone } = learner.organization;
  const user = await db.user.findUniqueOrThrow({
    where: { id: learnerId },
    include: {
      freezes: { orderBy: { firstDay: "desc" } },
      guardians: { orderBy: { email: "asc" } },
      enrollments: true,
    },
  });
  const appointments = await db.appointment.findMany({
    where: { learnerId, endsAt: { gt: now } },
    orderBy: { startsAt: "asc" },
  });
  const managers = isAdmin(actor.role)
    ? await db.user.findMany({
        where: { organizationId, role: "accountManager" },
        orderBy: BY_NAME,
      })
    : null;
  return {
    learner,
    ownSubscription: { start: user.subscriptionStart, end: user.subscriptionEnd },
    managerId: user.accountManagerId,
    managers: managers?.map((manager) => ({ id: manager.id, name: fullName(manager) })) ?? null,
    centers: await db.learningCenter.findMany({
      where: { organizationId },
      orderBy: { name: "asc" },
    }),
    centerScores: Object.fromEntries(
      user.enrollments.map(({ subject, centerAbove }) => [subject, centerAbove]),
    ),
    freezes: user.freezes,
    guardians: user.guardians.map((guardian) => ({
      ...guardian,
      consented: guardian.consentedAt !== null,
    })),
    appointments: appointments.map((appointment) => ({
      ...appointment,
      time: meetingTime(appointment.startsAt, timeZone),
    })),
  };
}
