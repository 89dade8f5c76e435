import { subscriptionFor } from "@/lib/domain/access/standing";
import { resolveTimeAllowance } from "@/lib/domain/access/time-allowance";
import { resolveToggles, type Toggles } from "@/lib/domain/access/toggles";
import type { Actor, Db } from "../context";
import type { Organization, Prisma, User } from "../database/generated/client";

export type UserWithOrganization = Omit<
  User,
  | Credential
  | "email"
  | "revision"
  | "wantsProgressMail"
  | "externalId"
  | "keptSubject"
  | "presetMinutes"
  | "createdById"
  | "accountManagerId"
  | Timestamp
> & { organization: Omit<Organization, "createdAt" | "schoolYearStart" | "schoolYearEnd"> };

type Credential = "usernameKey" | "passwordHash" | "picturePassword";
type Timestamp = "movedUpAt" | "archivedAt" | "lastActiveAt" | "createdAt";

export function toActor(user: UserWithOrganization): Actor {
  const { organization, role, testAccountType } = user;
  const placed = user.placedAt !== null;
  return {
    id: user.id,
    username: user.username,
    firstName: user.firstName,
    lastName: user.lastName,
    role,
    organization: {
      id: organization.id,
      name: organization.name,
      license: organization.license,
      timeZone: organization.timeZone,
      goalsEnabled: organization.goalsEnabled,
      isDemo: organization.isDemo,
    },
    toggles: resolveToggles(
      { role, placed, placementOpen: user.placementOpen, testAccountType },
      user.toggleOverrides as Partial<Toggles>,
    ),
    schoolGrade: user.schoolGrade,
    timeAllowance: resolveTimeAllowance(user.timeAllowance, user.schoolGrade),
    placed,
    placementOpen: user.placementOpen,
    testAccountType,
    isPhysicalLcUser: user.isPhysicalLcUser,
    learningCenterId: user.learningCenterId,
    subscription: subscriptionFor(
      role,
      { start: user.subscriptionStart, end: user.subscriptionEnd },
      { start: organization.subscriptionStart, end: organization.subscriptionEnd },
    ),
    payMethod: user.payMethod,
    cancelAtPeriodEnd: user.cancelAtPeriodEnd,
  };
}

/** Checks nobody's scope: for jobs and simulations that act as a user. Requests use `requireLearner`. */
export async function findActor(db: Db, where: Prisma.UserWhereInput): Promise<Actor | null> {
  const user = await db.user.findFirst({ where, include: { organization: true } });
  return user && toActor(user);
}
