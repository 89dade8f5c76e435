// The cards that are about the learner alone. Each reads a bounded number of rows.
import type { Week } from "@/lib/domain/assignments/week";
import type { Appointment } from "@/lib/domain/home/appointments";
import { goalsToShow, type GoalView, type StoredGoal } from "@/lib/domain/home/goals";
import { type Streak, streakOf } from "@/lib/domain/home/streak";
import { type Award, type AwardView, awardViews } from "@/lib/domain/rewards/awards";
import { STREAK_WEEKS } from "@/lib/domain/rewards/tokens";
import { Prisma } from "../database/generated/client";
import { withDates } from "../database/json-rows";
import { type Read, readRows } from "../database/reads";
import type { Situation } from "./situation";

const MOST_APPOINTMENTS = 10;
const MOST_GOALS = 30;

export function appointmentsRead({ user, now }: Situation): Read<Appointment[]> {
  return readRows(
    Prisma.sql`SELECT "id", "kind", "startsAt", "endsAt", "course", "teacherName" FROM "Appointment"
      WHERE "learnerId" = ${user.id} AND "endsAt" > ${now}
      ORDER BY "startsAt" LIMIT ${MOST_APPOINTMENTS}`,
    (rows: Appointment[]) => rows.map(withDates),
  );
}

export function goalsRead({ user, week }: Situation): Read<GoalView[]> {
  return readRows(
    Prisma.sql`SELECT * FROM "Goal" WHERE "learnerId" = ${user.id}
      ORDER BY "day" DESC, "id" DESC LIMIT ${MOST_GOALS}`,
    (goals: StoredGoal[]) => goalsToShow(goals.reverse(), week?.subjects ?? {}),
  );
}

export function streakRead({ user }: Situation): Read<Streak> {
  return readRows(
    Prisma.sql`SELECT "monday", "points", "streak", "firstTries", "firstTriesRight" FROM "Week"
      WHERE "learnerId" = ${user.id} AND "kind" = 'assigned' AND "closedAt" IS NOT NULL
      ORDER BY "monday" DESC LIMIT ${STREAK_WEEKS}`,
    streakOf,
  );
}

/** Other learners' awards set the target, so only those for periods still to end are read. */
export function awardsRead({ user }: Situation, week: Week): Read<AwardView[]> {
  return readRows(
    Prisma.sql`WITH own AS (SELECT * FROM "StudentAward" WHERE "learnerId" = ${user.id})
      SELECT * FROM own UNION ALL
      SELECT a.* FROM "StudentAward" a WHERE a."period" NOT IN (SELECT "period" FROM own)
        AND (SELECT "organizationId" FROM "User" WHERE "id" = a."learnerId") = ${user.organization.id}`,
    (awards: (Award & { learnerId: string })[]) => {
      const ended = awards.filter(({ learnerId }) => learnerId === user.id);
      return awardViews(week, ended, awards);
    },
  );
}
