import { isLearner } from "@/lib/domain/access/roles";
import { seededRandom } from "@/lib/domain/random";
import { findActor } from "@/lib/server/access/to-actor";
import { createUser, type NewUser } from "@/lib/server/accounts/create-user";
import { hashPassword } from "@/lib/server/accounts/passwords";
import type { Actor, Context, SystemContext } from "@/lib/server/context";
import { database } from "@/lib/server/database/client";
import type { Prisma } from "@/lib/server/database/generated/client";
import { newId } from "@/lib/server/ids";

/** A Wednesday, 10:00 in Los Angeles. */
export const NOW = new Date("2026-10-14T17:00:00Z");
export const PASSWORD = "maple-otter-4821";

export const minutesLater = (minutes: number, from = NOW) =>
  new Date(from.getTime() + minutes * 60_000);

let passwordHash: Promise<string> | undefined;

export function makeSystemContext(overrides: Partial<SystemContext> = {}): SystemContext {
  return { db: database(), now: NOW, random: seededRandom(1), ...overrides };
}

export function makeContext(actor: Actor, overrides: Partial<SystemContext> = {}): Context {
  return { ...makeSystemContext(overrides), actor };
}

export function makeOrganization(overrides: Partial<Prisma.OrganizationCreateManyInput> = {}) {
  return database().organization.create({
    data: {
      id: newId(),
      name: "Test School",
      license: "INDIVIDUAL",
      timeZone: "America/Los_Angeles",
      createdAt: NOW,
      ...overrides,
    },
  });
}

/** A placed grade-4 student in an organisation of their own, unless told otherwise. */
export async function makeUser(overrides: Partial<NewUser> = {}): Promise<Actor> {
  const role = overrides.role ?? "student";
  const { id } = await createUser(makeSystemContext(), {
    organizationId: overrides.organizationId ?? (await makeOrganization()).id,
    role,
    username: `user-${newId().slice(-10)}`,
    passwordHash: await (passwordHash ??= hashPassword(PASSWORD)),
    firstName: "Robin",
    lastName: "Tester",
    ...(isLearner(role) && { schoolGrade: 4, placedAt: role === "test" ? null : NOW }),
    ...overrides,
  });
  return (await findActor(database(), { id }))!;
}

export function makeClass(teacher: Actor, learners: Actor[]) {
  return database().class.create({
    data: {
      id: newId(),
      organizationId: teacher.organization.id,
      name: "Room 4",
      createdAt: NOW,
      teachers: { create: { teacherId: teacher.id } },
      members: { create: learners.map(({ id }) => ({ learnerId: id })) },
    },
  });
}

export function makeFreeze(learner: Actor, firstDay: string, lastDay: string) {
  return database().freeze.create({ data: { id: newId(), userId: learner.id, firstDay, lastDay } });
}
