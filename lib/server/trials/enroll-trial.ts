import type { Subscription } from "@/lib/domain/access/standing";
import { MANAGER_ROLES } from "@/lib/domain/access/roles";
import type { Placement } from "@/lib/domain/placement/views";
import { hasTestsLeft } from "@/lib/domain/placement/views";
import { requireAccess } from "../access/require-access";
import { requireLearner } from "../access/scope";
import { toActor } from "../access/to-actor";
import { hashPassword, randomPassword } from "../accounts/passwords";
import { usernameKey } from "../accounts/username";
import { recordAudit } from "../audit/record-audit";
import type { Actor, Context } from "../context";
import type { Prisma } from "../database/generated/client";
import { badRequest, conflict } from "../errors";
import { requireOrganizationId } from "../organizations/own-organizations";
import { applyPlans, testedSubjects } from "../placement/apply-plan";
import { getPlacement } from "../placement/get-placement";
import type { Profile } from "../placement/save-profile";
import { loadStandings } from "../placement/load-standings";
import { withLearnerLock } from "../progress/lock-learner";
import { type GuardianDetails, saveGuardian } from "./save-guardian";

export interface EnrollmentRequest extends Required<Profile> {
  userId: string;
  username: string;
  organizationId: string;
  /** With neither day, the learner shares the organisation's. */
  subscription: Subscription;
  guardian?: GuardianDetails;
  newPassword: boolean;
}

export interface EnrollmentForm extends Placement {
  organizations: { id: string; name: string }[];
  guardian: GuardianDetails | null;
}

function offeredOrganizations({ role, organization }: Actor): Prisma.OrganizationWhereInput {
  return role === "admin" ? {} : { id: organization.id };
}

export async function getEnrollmentForm(ctx: Context, userId: string): Promise<EnrollmentForm> {
  requireAccess(ctx.actor, { roles: MANAGER_ROLES });
  const placement = await getPlacement(ctx, userId);
  const organizations = await ctx.db.organization.findMany({
    where: offeredOrganizations(ctx.actor),
    select: { id: true, name: true },
    orderBy: { name: "asc" },
  });
  const row = await ctx.db.guardian.findFirst({ where: { learnerId: userId } });
  const guardian = row && {
    name: row.name ?? undefined,
    email: row.email,
    consents: row.consentedAt !== null,
  };
  return { ...placement, organizations, guardian };
}

/** Turns a trial, expired or not, into a student. Returns the new password, if one was asked for. */
export async function enrollTrial(
  ctx: Context,
  request: EnrollmentRequest,
): Promise<string | null> {
  const { username, organizationId, subscription, firstName, lastName, schoolGrade } = request;
  requireAccess(ctx.actor, { roles: MANAGER_ROLES });
  const { id } = await requireLearner(ctx, request.userId);
  if (subscription.start && subscription.end && subscription.end < subscription.start) {
    throw badRequest("The subscription cannot end before it starts.");
  }
  await requireOrganizationId(ctx, organizationId);
  const password = request.newPassword ? randomPassword() : null;
  const passwordHash = password ? await hashPassword(password) : undefined;

  await withLearnerLock(ctx, id, async (tx) => {
    const { db } = tx;
    if ((await db.user.count({ where: { id, role: "test" } })) === 0) {
      throw conflict("This learner is enrolled already.");
    }
    const key = usernameKey(username);
    if ((await db.user.count({ where: { usernameKey: key, id: { not: id } } })) > 0) {
      throw conflict(`The username "${username}" is taken.`);
    }
    const user = await db.user.update({
      where: { id },
      data: {
        ...{
          username,
          usernameKey: key,
          passwordHash,
          organizationId,
          firstName,
          lastName,
          schoolGrade,
        },
        ...{ subscriptionStart: subscription.start, subscriptionEnd: subscription.end },
        role: "student",
        testAccountType: null,
        toggleOverrides: {},
      },
      include: { organization: true },
    });
    if (password) await db.signIn.deleteMany({ where: { userId: id } });
    if (request.guardian) await saveGuardian(tx, id, request.guardian);
    else await db.guardian.deleteMany({ where: { learnerId: id } });
    await recordAudit(tx, { action: "Enrolled a trial", users: [{ id }] });

    // With no results there is no plan, and the new student gets the usual offers on signing in.
    const learner = toActor(user);
    const standings = await loadStandings(db, learner);
    if (testedSubjects(standings).length === 0) return;
    const plans = Object.values(standings).map(({ plan }) => plan);
    await applyPlans(tx, learner, plans, { placementOpen: hasTestsLeft(standings) });
  });
  return password;
}
