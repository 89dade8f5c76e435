import type { NewUser } from "@/lib/server/accounts/create-user";
import type { Actor } from "@/lib/server/context";
import { database } from "@/lib/server/database/client";
import { newId } from "@/lib/server/ids";
import { startAtSchoolGrade } from "@/lib/server/progress/save-study-plan";
import { makeContext, makeUser, NOW } from "./factories";

/** A learner with an enrollment and a week. */
export async function makeStudent(overrides: Partial<NewUser> = {}, now = NOW): Promise<Actor> {
  const learner = await makeUser(overrides);
  await startAtSchoolGrade(makeContext(learner, { now }));
  return learner;
}

/** Grade mates called Kid0 Tester, Kid1 Tester and so on. */
export async function makeStudents(organizationId: string, count: number, now = NOW) {
  const learners: Actor[] = [];
  for (let index = 0; index < count; index++) {
    learners.push(await makeStudent({ organizationId, firstName: `Kid${index}` }, now));
  }
  return learners;
}

export function joinPeers(learners: Actor[]) {
  return database().peerMember.createMany({
    data: learners.map(({ id }, index) => ({ learnerId: id, joinedAt: new Date(index) })),
  });
}

export function makeGradeGoal(learner: Actor, createdAt = NOW) {
  const what = { kind: "gradeGoal", subject: "la", grade: 3, reference: "3" } as const;
  return database().achievement.create({
    data: { id: newId(), learnerId: learner.id, createdAt, ...what },
  });
}

export function makeAppointment(learner: Actor, startsAt: Date, link: string | null) {
  return database().appointment.create({
    data: {
      ...{ id: newId(), learnerId: learner.id, startsAt, link, createdAt: NOW },
      ...{ kind: "miniConference", course: "Vocabulary", teacherName: "Iris Novak" },
      endsAt: new Date(startsAt.getTime() + 30 * 60_000),
    },
  });
}

export async function setHighestScore(learner: Actor, highestScore: number) {
  const where = { learnerId: learner.id, closedAt: null };
  const subjects = (await database().week.findFirstOrThrow({ where })).subjects as { la: object };
  const data = { subjects: { ...subjects, la: { ...subjects.la, highestScore } } };
  await database().week.updateMany({ where, data });
}
