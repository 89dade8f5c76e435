import { addDays, localDay } from "@/lib/domain/access/local-day";
import {
  isLearner,
  isOneOf,
  LICENSES,
  ROLE_CODES,
  TEACHER_ROLES,
  type License,
} from "@/lib/domain/access/roles";
import { toActor } from "../access/to-actor";
import { createUser } from "../accounts/create-user";
import { hashPassword, randomPassword } from "../accounts/passwords";
import type { Actor, SystemContext } from "../context";
import type { Organization } from "../database/generated/client";
import { newId } from "../ids";
import type { DemoAccount } from "./accounts-file";
import { DEMO_ORGANIZATIONS, DEMO_TIME_ZONE, demoCast, type DemoPerson } from "./cast";
import { demoClassmates } from "./classmates";
import { seedSupport } from "./seed-support";
import { seedHistory } from "./seed-history";
import { seedHome } from "./seed-home";
import { seedPictureSignIn } from "./seed-picture-sign-in";
import { seedTrials } from "./seed-trials";

export interface DemoMember {
  person: DemoPerson;
  actor: Actor;
  password: string;
}

/** Makes the made-up organisations and their people, and returns their sign-ins in the cast's order. */
export async function seedDemoSchool(ctx: SystemContext): Promise<DemoAccount[]> {
  const today = localDay(ctx.now, DEMO_TIME_ZONE);
  const cast = [...demoCast((offset) => addDays(today, offset)), ...demoClassmates()];

  const members: DemoMember[] = [];
  for (const license of LICENSES) {
    const people = cast.filter((person) => person.license === license);
    members.push(...(await seedOrganization(ctx, license, people)));
  }
  members.sort((a, b) => cast.indexOf(a.person) - cast.indexOf(b.person));
  const manager = members.find(({ actor }) => actor.role === "accountManager");
  if (manager) await seedTrials(ctx, manager.actor);
  await seedHistory(ctx, members);
  await seedHome(ctx, members);
  await seedSupport(
    ctx,
    members.map(({ actor }) => actor),
  );

  const pictureNotes = await seedPictureSignIn(ctx, members);

  const listed = members.filter(({ person }) => !person.unlisted);
  return listed.map(({ person: { username, role, note }, actor, password }) => ({
    username,
    password,
    role: ROLE_CODES[role],
    note: [note, pictureNotes.get(actor.id)].filter(Boolean).join(". "),
  }));
}

async function seedOrganization(
  ctx: SystemContext,
  license: License,
  people: DemoPerson[],
): Promise<DemoMember[]> {
  const { db, now: createdAt } = ctx;
  const name = DEMO_ORGANIZATIONS[license];
  const organization = await db.organization.create({
    data: { id: newId(), name, license, timeZone: DEMO_TIME_ZONE, isDemo: true, createdAt },
  });

  const members: DemoMember[] = [];
  for (const person of people) members.push(await seedPerson(ctx, organization, person));
  const actors = members.map(({ actor }) => actor);
  const learners = actors.filter(({ role }) => isLearner(role));
  for (const each of new Set(people.map((person) => person.class))) {
    const inClass = members.filter(({ person }) => person.class === each).map(({ actor }) => actor);
    const enrolled = inClass.filter(({ role }) => isLearner(role) && role !== "test");
    const teachers = inClass.filter(({ role }) => isOneOf(role, TEACHER_ROLES));
    await db.class.create({
      data: {
        ...each,
        id: newId(),
        organizationId: organization.id,
        createdAt,
        teachers: { create: teachers.map(({ id }) => ({ teacherId: id })) },
        members: { create: enrolled.map(({ id }) => ({ learnerId: id })) },
      },
    });
  }
  const manager = actors.find(({ role }) => role === "accountManager");
  if (manager) {
    await db.user.updateMany({
      where: { id: { in: learners.map(({ id }) => id) } },
      data: { accountManagerId: manager.id, createdById: manager.id },
    });
  }
  return members;
}

async function seedPerson(
  ctx: SystemContext,
  organization: Organization,
  person: DemoPerson,
): Promise<DemoMember> {
  const password = randomPassword();
  const [firstName = "", lastName = ""] = person.name.split(" ");
  const user = await createUser(ctx, {
    organizationId: organization.id,
    role: person.role,
    username: person.username,
    passwordHash: await hashPassword(password),
    firstName,
    lastName,
    schoolGrade: isLearner(person.role) ? person.class.schoolGrade : null,
    placedAt: person.progress ? ctx.now : null,
    ...person.account,
  });
  if (person.freeze) {
    await ctx.db.freeze.create({ data: { id: newId(), userId: user.id, ...person.freeze } });
  }
  return { person, actor: toActor({ ...user, organization }), password };
}
