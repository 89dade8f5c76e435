import { addDays, localDay } from "@/lib/domain/access/local-day";
import { startOfDay } from "@/lib/domain/assignments/calendar";
import { fullName } from "@/lib/domain/classes/names";
import { mayHavePeers, REMARKS } from "@/lib/domain/peers/peer-group";
import type { GradeScore } from "@/lib/domain/rewards/honors";
import { MINUTE_MS } from "@/lib/domain/time";
import type { Actor, SystemContext } from "../context";
import { newId } from "../ids";
import { findWeekSummaries } from "../weeks/week-store";
import { DEMO_TIME_ZONE } from "./cast";
import type { DemoMember } from "./seed-demo-school";

const MEETING_HOUR = 16;
const REWARDS = ["A trip to the bookshop", "Family movie night", "A day at the zoo", "New skates"];
const GOAL_SCORES = [30, 60, 90];
const WELL_WISHERS = 2;

/** What people, and not the rules, put on a dashboard: goals, meetings, peers and kind words. */
export async function seedHome(ctx: SystemContext, members: DemoMember[]): Promise<void> {
  // Those who have not begun are left out, so that a visitor can try joining.
  const peers = members
    .filter(
      ({ person, actor }) => person.progress && person.progress !== "new" && mayHavePeers(actor),
    )
    .map(({ actor }) => actor);
  await ctx.db.peerMember.createMany({
    data: peers.map(({ id }) => ({ learnerId: id, joinedAt: ctx.now })),
  });

  const showcase = members.find(({ person }) => person.progress === "showcase")?.actor;
  const tutor = members.find(({ actor }) => actor.role === "tutor")?.actor;
  await seedCongratulations(ctx, peers, showcase);
  if (!showcase || !tutor) return;
  await seedGoals(ctx, showcase);
  await seedAppointments(ctx, showcase, tutor);
  await ctx.db.user.update({
    where: { id: showcase.id },
    data: { toggleOverrides: { myPosition: true, userProgressChart: true } },
  });
}

async function seedCongratulations(
  { db, now }: SystemContext,
  peers: Actor[],
  visitor?: Actor,
): Promise<void> {
  const achievements = await db.achievement.findMany({
    where: { learnerId: { in: peers.map(({ id }) => id) } },
    include: { learner: { select: { organizationId: true } } },
  });
  const data = achievements.flatMap(({ id: achievementId, learnerId, learner }, index) => {
    const others = peers.filter(
      (peer) =>
        peer.organization.id === learner.organizationId &&
        peer.id !== learnerId &&
        peer !== visitor,
    );
    const start = index % others.length;
    return others.slice(start, start + WELL_WISHERS).map(({ id: senderId }, offset) => {
      return { achievementId, senderId, remark: (index + offset) % REMARKS.length, createdAt: now };
    });
  });
  await db.congratulation.createMany({ data });
}

/** The milestones still ahead of a learner, the nearest at 0. */
function goalAfter({ grade, highestScore }: GradeScore, index: number): GradeScore {
  const step = GOAL_SCORES.filter((score) => score <= highestScore).length + index;
  return {
    grade: grade + Math.floor(step / GOAL_SCORES.length),
    highestScore: GOAL_SCORES[step % GOAL_SCORES.length]!,
  };
}

async function seedGoals({ db, now }: SystemContext, { id: learnerId }: Actor): Promise<void> {
  const [week] = await findWeekSummaries(db, { learnerId, closedAt: null });
  const { la, voc } = week?.subjects ?? {};
  if (!la || !voc) return;
  const today = localDay(now, DEMO_TIME_ZONE);
  await db.goal.createMany({
    data: REWARDS.map((reward, index) => {
      const [laGoal, vocGoal] = [goalAfter(la, index), goalAfter(voc, index)];
      return {
        ...{ id: newId(), learnerId, reward, createdAt: now },
        day: addDays(today, 28 * (index + 1)),
        ...{ laGrade: laGoal.grade, laScore: laGoal.highestScore },
        ...{ vocGrade: vocGoal.grade, vocScore: vocGoal.highestScore },
      };
    }),
  });
}

async function seedAppointments(
  { db, now }: SystemContext,
  learner: Actor,
  teacher: Actor,
): Promise<void> {
  const today = localDay(now, DEMO_TIME_ZONE);
  const meetings = [
    { kind: "miniConference", course: "Language Arts", inDays: 3, minutes: 15 },
    { kind: "supervisedSession", course: "Vocabulary", inDays: 31, minutes: 45 },
  ] as const;
  await db.appointment.createMany({
    data: meetings.map(({ kind, course, inDays, minutes }) => {
      const midnight = startOfDay(addDays(today, inDays), DEMO_TIME_ZONE).getTime();
      const after = (delay: number): Date =>
        new Date(midnight + (MEETING_HOUR * 60 + delay) * MINUTE_MS);
      return {
        ...{ id: newId(), learnerId: learner.id, kind, course, createdAt: now },
        ...{ teacherName: fullName(teacher), startsAt: after(0), endsAt: after(minutes) },
      };
    }),
  });
}
