import { DateTime } from "luxon";
import { addDays, localDay } from "@/lib/domain/access/local-day";
import type { Subject } from "@/lib/domain/course/subjects";
import { allSlots } from "@/lib/domain/placement/test";
import type { Problem } from "@/lib/domain/problems/problem";
import { seededRandom } from "@/lib/domain/random";
import { simulatedLearner } from "@/lib/domain/simulation/learner-model";
import { sitTest } from "@/lib/domain/simulation/sit-test";
import { findActor } from "../access/to-actor";
import { createUser } from "../accounts/create-user";
import type { Actor, SystemContext } from "../context";
import { problemVersion } from "../course/problem-versions";
import { reportTest } from "../placement/report-test";
import { endTest } from "../placement/save-run";
import { findOrMakeTest } from "../placement/start-test";
import { offeredGrades } from "../placement/load-standings";
import { toStoredTest } from "../placement/test-store";
import { TRIAL_DAYS } from "../trials/create-trial";
import { saveGuardian } from "../trials/save-guardian";

const BREAK_MS = 5 * 60_000;
const MADE_UP = {
  status: "unsent",
  reason: "It is made-up demo data, which is never mailed.",
} as const;

const TRIALS = [
  {
    name: "Hana Petrov",
    username: "af2041",
    schoolGrade: 4,
    ownGrade: 4.4,
    daysAgo: 1,
    subjects: ["la", "voc"],
  },
  {
    name: "Theo Mensah",
    username: "ag2057",
    schoolGrade: 1,
    ownGrade: 0.3,
    daysAgo: 3,
    subjects: ["voc"],
  },
  {
    name: "Lucia Brandt",
    username: "af1988",
    schoolGrade: 5,
    ownGrade: 2.6,
    daysAgo: 20,
    subjects: ["voc", "la"],
  },
] as const;

/** Trials for the manager's inbox: one to enroll, one half tested and one expired. Nobody signs in as them. */
export async function seedTrials(ctx: SystemContext, manager: Actor): Promise<void> {
  await ctx.db.user.update({ where: { id: manager.id }, data: { email: "manager@example.org" } });
  const zone = manager.organization.timeZone;
  const afterSchool = DateTime.fromJSDate(ctx.now, { zone }).set({ hour: 16 });
  for (const { name, username, schoolGrade, ownGrade, daysAgo, subjects } of TRIALS) {
    const [firstName = "", lastName = ""] = name.split(" ");
    const then = {
      ...ctx,
      now: afterSchool.minus({ days: daysAgo }).toJSDate(),
      random: seededRandom(name),
    };
    const firstDay = localDay(then.now, zone);
    const { id } = await createUser(then, {
      ...{ username, firstName, lastName, schoolGrade, passwordHash: "", role: "test" },
      testAccountType: username.startsWith("ag") ? "special" : "regular",
      organizationId: manager.organization.id,
      createdById: manager.id,
      accountManagerId: manager.id,
      subscriptionStart: firstDay,
      subscriptionEnd: addDays(firstDay, TRIAL_DAYS - 1),
    });
    await saveGuardian(then, id, { email: `${lastName}.family@example.org`, consents: true });
    const trial = await findActor(ctx.db, { id });
    for (const subject of subjects) {
      if (trial && offeredGrades(subject).length > 0)
        then.now = await takeChain(then, trial, subject, ownGrade);
    }
  }
}

/** Takes one subject's tests as a simulated learner, and returns when the next could start. */
export async function takeChain(
  ctx: SystemContext,
  trial: Actor,
  subject: Subject,
  ownGrade: number,
): Promise<Date> {
  const { db, random } = ctx;
  const request = { subject, shape: { type: "diagnostic" }, fromSetup: true } as const;
  const made = await findOrMakeTest(ctx, trial, request);
  if (made.isFirst) await reportTest(ctx, trial, made.test, () => MADE_UP);
  const test = toStoredTest(
    await db.placementTest.findUniqueOrThrow({ where: { id: made.test.id } }),
  );

  const problems = new Map<string, Problem>();
  for (const { problemHash } of allSlots(test.progress)) {
    problems.set(problemHash, await problemVersion(db, problemHash));
  }
  const learner = simulatedLearner("average", ownGrade);
  const run = sitTest(test, { learner, grade: test.grade, problems, random, withResponses: true });
  const atEnd = { ...ctx, now: run.heardAt };
  const ended = await endTest(atEnd, trial, { ...test, ...run });
  await reportTest(atEnd, trial, ended, () => MADE_UP);

  const now = new Date(run.heardAt.getTime() + BREAK_MS);
  return ended.nextGrade === null ? now : takeChain({ ...ctx, now }, trial, subject, ownGrade);
}
