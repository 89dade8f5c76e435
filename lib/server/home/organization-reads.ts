// The cards that name other children. They never reach outside the organisation.
import { addDays } from "@/lib/domain/access/local-day";
import { mondayOf } from "@/lib/domain/assignments/calendar";
import { FULL_POINTS } from "@/lib/domain/assignments/week";
import type { Subject } from "@/lib/domain/course/subjects";
import type { HonorStudent, Performer, Winner } from "@/lib/domain/home/dashboard";
import { publicName } from "@/lib/domain/peers/peer-group";
import type { Honor } from "@/lib/domain/rewards/honors";
import { MIN_ACCURACY } from "@/lib/domain/rewards/tokens";
import type { Actor } from "../context";
import { Prisma } from "../database/generated/client";
import { type Read, readRows } from "../database/reads";
import type { Situation } from "./situation";

const PERFORMERS_SHOWN = 5;
const HONOR_STUDENTS_SHOWN = 6;

interface Person {
  id: string;
  firstName: string;
  lastName: string;
}

const PERSON = Prisma.sql`u."id", u."firstName", u."lastName"`;

function inOrganization({ organization }: Actor): Prisma.Sql {
  return Prisma.sql`u."organizationId" = ${organization.id} AND u."archivedAt" IS NULL`;
}

function toPerformer(row: Person & { points: number }, user: Actor): Performer {
  return { name: publicName(row), isSelf: row.id === user.id, points: row.points };
}

/** In the order of `rankPerformers`, which picks the winners from the same weeks once they close. */
export function topPerformersRead(
  { user, now }: Situation,
  { count = PERFORMERS_SHOWN, minPoints = FULL_POINTS } = {},
): Read<Performer[]> {
  return readRows(
    Prisma.sql`SELECT ${PERSON}, w."points" FROM "Week" w JOIN "User" u ON u."id" = w."learnerId"
      WHERE w."monday" = ${mondayOf(now, user.organization.timeZone)} AND ${inOrganization(user)}
        AND w."points" >= ${Math.max(minPoints, FULL_POINTS)}
        AND w."firstTriesRight" >= w."firstTries" * ${MIN_ACCURACY}::float
      ORDER BY w."points" DESC, w."completedAt" LIMIT ${count}`,
    (rows: (Person & { points: number })[]) => rows.map((row) => toPerformer(row, user)),
  );
}

export function winnersRead({ user, now }: Situation): Read<Winner[]> {
  const lastMonday = addDays(mondayOf(now, user.organization.timeZone), -7);
  return readRows(
    Prisma.sql`SELECT ${PERSON}, t."amount",
        (SELECT "points" FROM "Week" WHERE "learnerId" = u."id" AND "monday" = t."reference")
      FROM "TokenEntry" t JOIN "User" u ON u."id" = t."learnerId"
      WHERE t."reason" = 'winner' AND t."reference" = ${lastMonday} AND ${inOrganization(user)}
      ORDER BY t."amount" DESC`,
    (rows: (Person & { points: number; amount: number })[]) =>
      rows.map((row) => ({ ...toPerformer(row, user), tokens: row.amount })),
  );
}

/** The latest to reach an honor this quarter. A High Honor stands for the Honor before it. */
export function newHonorsRead({ user, quarterEnd }: Situation): Read<HonorStudent[]> {
  return readRows(
    Prisma.sql`SELECT ${PERSON}, a."subject", max(a."kind") AS "honor"
      FROM "Achievement" a JOIN "User" u ON u."id" = a."learnerId"
      WHERE a."reference" = ${quarterEnd} AND ${inOrganization(user)}
      GROUP BY u."id", a."subject" ORDER BY max(a."createdAt") DESC, u."id", a."subject"
      LIMIT ${HONOR_STUDENTS_SHOWN}`,
    (rows: (Person & { subject: Subject; honor: Honor })[]) =>
      rows.map((row) => ({ name: publicName(row), subject: row.subject, honor: row.honor })),
  );
}
