import type { Earnings, Learner } from "@/lib/domain/assignments/learner";
import type { Week, WeekSummary } from "@/lib/domain/assignments/week";
import type { Db } from "../context";
import { Prisma } from "../database/generated/client";
import { insertNewRows, upsertRows } from "../database/json-rows";
import { newId } from "../ids";

export type LearnerWeek = WeekSummary & { learnerId: string };

/** Running totals only, oldest first unless `latest` asks for that many, newest first. */
export async function findWeekSummaries(
  db: Db,
  where: Prisma.WeekWhereInput,
  latest?: number,
): Promise<LearnerWeek[]> {
  const weeks = await db.week.findMany({
    where,
    omit: { rows: true, levels: true, pointsPerMinute: true, basis: true },
    orderBy: { monday: latest === undefined ? "asc" : "desc" },
    take: latest,
  });
  return weeks as LearnerWeek[];
}

/** Oldest first. */
export async function findLatestWeeks(db: Db, learnerId: string, count: number): Promise<Week[]> {
  const weeks = await db.week.findMany({
    where: { learnerId },
    omit: { learnerId: true },
    orderBy: { monday: "desc" },
    take: count,
  });
  return weeks.reverse() as unknown as Week[];
}

function writes(
  write: typeof upsertRows,
  table: Prisma.ModelName,
  learnerId: string,
  rows: object[],
): Prisma.Sql[] {
  const owned = rows.map((row) => ({ learnerId, ...row }));
  return rows.length > 0 ? [write(table, owned)] : [];
}

export function weekWrites(learnerId: string, weeks: Week[]): Prisma.Sql[] {
  return writes(upsertRows, "Week", learnerId, weeks);
}

/** Whatever is already there stays, so nothing is ever paid twice. */
export function earningWrites(learnerId: string, earnings: Earnings): Prisma.Sql[] {
  const achievements = earnings.achievements.map((each) => ({ ...each, id: newId() }));
  return [
    ...writes(insertNewRows, "TokenEntry", learnerId, earnings.tokens),
    ...writes(insertNewRows, "Achievement", learnerId, achievements),
    ...writes(insertNewRows, "StudentAward", learnerId, earnings.awards),
  ];
}

/** Stores what the rules changed. They replace what they change, so identity tells. */
export function learnerWrites(learnerId: string, before: Learner, after: Learner): Prisma.Sql[] {
  const enrollments = after.enrollments.filter((each) => !before.enrollments.includes(each));
  const records = after.records.filter((each) => !before.records.includes(each));
  const finished = before.assignedSkillIds.filter((id) => !after.assignedSkillIds.includes(id));
  const unassign = Prisma.sql`DELETE FROM "AssignedSkill"
    WHERE "learnerId" = ${learnerId} AND "skillId" = ANY(${finished})`;
  return [
    ...writes(upsertRows, "Enrollment", learnerId, enrollments),
    ...writes(upsertRows, "GradeRecord", learnerId, records),
    ...(finished.length > 0 ? [unassign] : []),
  ];
}
