import { addDays } from "@/lib/domain/access/local-day";
import { mondayOf } from "@/lib/domain/assignments/calendar";
import type { Problem } from "@/lib/domain/problems/problem";
import type { Session } from "@/lib/domain/practice/session";
import { DAY_MS } from "@/lib/domain/time";
import type { Db, SystemContext } from "../context";
import { problemHash } from "../course/problem-versions";
import { insertNewRows, insertRows, writeTogether } from "../database/json-rows";
import { newId } from "../ids";
import { toSessionRow, toStepRow } from "../practice/session-store";
import { payWinners } from "../rewards/pay-winners";
import { settings } from "../settings";
import { earningWrites, weekWrites } from "../weeks/week-store";
import { DEMO_TIME_ZONE } from "./cast";
import { CHARACTERS } from "./characters";
import { type History, liveHistory } from "./live-history";
import type { DemoMember } from "./seed-demo-school";
import { beginPlacement, placeByTests, TESTED } from "./seed-placements";

/** The school gives Wordgrove part of a lesson each day. */
const SCHOOL_MINUTES = { la: 30, voc: 20 };
const BREAK_WEEKS_AGO = 5;
/** Older sessions keep their totals but not each answer, which would triple the time to seed. */
const ANSWER_DAYS = 21;

/** Gives every placed member a past, dated back from today. */
export async function seedHistory(ctx: SystemContext, members: DemoMember[]): Promise<void> {
  const { db, now } = ctx;
  const weeks = settings().demoWeeks;
  const monday = mondayOf(now, DEMO_TIME_ZONE);
  const firstDay = addDays(monday, -7 * BREAK_WEEKS_AGO);
  const schoolBreak = { firstDay, lastDay: addDays(firstDay, 4) };
  const organizations = new Map(
    members.map(({ actor }) => [actor.organization.id, actor.organization]),
  );
  const problems = new Set<Problem>();

  for (const { actor, person } of members) {
    if (!person.progress) continue;
    const atSchool = person.license === "SCHOOL";
    const character = CHARACTERS[person.progress];
    const isTested = atSchool && weeks > 0 && TESTED.includes(person.progress);
    const start = isTested ? await placeByTests(ctx, actor, character) : character.start;
    const history = liveHistory(
      actor,
      { ...character, start },
      {
        ...{ now, weeks, freezes: person.freeze ? [person.freeze] : [] },
        holidays: atSchool ? [schoolBreak] : [],
        weeklyMinutes: atSchool ? SCHOOL_MINUTES : undefined,
      },
    );
    await storeHistory(db, history, new Date(now.getTime() - ANSWER_DAYS * DAY_MS), problems);
  }

  const newcomer = members.find(({ person }) => person.unlisted && !person.progress);
  if (newcomer && weeks > 0) await beginPlacement(ctx, newcomer.actor);

  const versions = [...problems].map((body) => ({
    hash: problemHash(body),
    problemId: body.id,
    body,
  }));
  await writeTogether(db, [insertNewRows("ProblemVersion", versions)]);
  for (const { id: organizationId, license } of organizations.values()) {
    if (license === "SCHOOL") {
      const holiday = { id: newId(), organizationId, name: "School break", ...schoolBreak };
      await db.holiday.create({ data: holiday });
    }
    for (let ago = weeks; ago > 0; ago--)
      await payWinners(db, organizationId, addDays(monday, -7 * ago));
  }
}

/** A lesson that ended early never showed its last problems. */
function withShownSlots(session: Session): Session {
  return { ...session, slots: session.slots.filter((slot) => slot.shownAt !== null) };
}

export async function storeHistory(
  db: Db,
  { actor, placedAt, life, played }: History,
  answersSince: Date,
  problems: Set<Problem>,
): Promise<void> {
  const learnerId = actor.id;
  const owned = (rows: Iterable<object>): object[] =>
    [...rows].map((row) => ({ ...row, learnerId }));
  const sessions = played.map(({ session }) => toSessionRow(learnerId, withShownSlots(session)));
  const steps = played
    .filter(({ session }) => session.startedAt >= answersSince)
    .flatMap(({ session, steps }) => steps.map((step) => toStepRow(learnerId, session.id, step)));
  for (const each of played) {
    for (const [index, problem] of each.problems.entries()) {
      if (each.session.slots[index]?.shownAt) problems.add(problem);
    }
  }

  await writeTogether(db, [
    insertRows("Enrollment", owned(life.learner.enrollments)),
    insertRows("GradeRecord", owned(life.learner.records)),
    insertRows("SkillProgress", owned(life.learner.skills.values())),
    insertRows("PracticeSession", sessions),
    insertRows("PracticeStep", steps),
    ...weekWrites(learnerId, [...life.closed, life.week]),
    ...earningWrites(learnerId, life.earnings),
  ]);
  await db.user.update({
    where: { id: learnerId },
    data: { createdAt: placedAt, placedAt, lastActiveAt: played.at(-1)?.session.lastActionAt },
  });
}
