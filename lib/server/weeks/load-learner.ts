import type { Freeze } from "@/lib/domain/access/standing";
import type { Learner } from "@/lib/domain/assignments/learner";
import type { Week } from "@/lib/domain/assignments/week";
import type { CoursePlace } from "@/lib/domain/practice/links";
import type { SkillProgress } from "@/lib/domain/practice/skill-progress";
import type { Enrollment } from "@/lib/domain/practice/study-plan";
import type { SchoolYear } from "@/lib/domain/rewards/honors";
import type { GradeRecord } from "@/lib/domain/scoring/standing";
import type { Actor, Db } from "../context";
import { currentCourse } from "../course/current-course";
import { Prisma } from "../database/generated/client";
import { withDates } from "../database/json-rows";
import { jsonList } from "../database/reads";
import { selectRow } from "../database/run-sql";
import { notFound } from "../errors";
import { settings } from "../settings";

/** Whose progress to load: no skill's, all that a plan can use, or what a session's end needs. */
export type SkillScope = "none" | "plan" | CoursePlace;

export interface LoadedLearner {
  learner: Learner;
  /** The open week as stored, which may be overdue. */
  week: Week | null;
}

interface Stored extends SchoolYear {
  archived: boolean;
  week: Week | null;
  enrollments: Enrollment[];
  records: GradeRecord[];
  skills: SkillProgress[];
  holidays: Freeze[];
  freezes: Freeze[];
  assigned: { skillId: string }[];
  disabled: { skillId: string }[];
}

function skillFilter(scope: SkillScope): Prisma.Sql {
  if (scope === "none") return Prisma.sql`false`;
  // A plan may go back one grade to review it.
  const gradesBack = Number(scope === "plan");
  const ahead = Prisma.sql`p."grade" + ${gradesBack}::int >= (
    SELECT least(e."currentGrade", ${settings().maxGrade}::int) FROM "Enrollment" e
    WHERE e."learnerId" = u."id" AND e."subject" = p."subject")`;
  if (scope !== "plan") {
    return Prisma.sql`p."subject" = ${scope.subject}::"Subject"
      AND (p."grade" = ${scope.grade} OR ${ahead})`;
  }
  // Rows outlive a move to another grade, and a teacher may assign from any.
  return Prisma.sql`(${ahead}
    OR p."skillId" IN (SELECT "skillId" FROM "AssignedSkill" WHERE "learnerId" = u."id")
    OR (p."subject"::text, p."grade") IN (
      SELECT item->>'subject', (item->>'grade')::int
      FROM json_array_elements(w."rows") item WHERE item->>'status' = 'open'))`;
}

/** Everything that the rules of the week need, in one round trip. */
export async function loadLearner(db: Db, actor: Actor, scope: SkillScope): Promise<LoadedLearner> {
  const { sql } = Prisma;
  const row = await selectRow<Stored>(
    db,
    sql`
    SELECT u."archivedAt" IS NOT NULL AS "archived", o."schoolYearStart", o."schoolYearEnd",
      to_json(w) AS "week",
      ${jsonList(sql`SELECT * FROM "Enrollment" WHERE "learnerId" = u."id" ORDER BY "subject"`)} AS "enrollments",
      ${jsonList(sql`SELECT * FROM "GradeRecord" WHERE "learnerId" = u."id"`)} AS "records",
      ${jsonList(sql`SELECT * FROM "SkillProgress" p WHERE "learnerId" = u."id" AND ${skillFilter(scope)}`)} AS "skills",
      ${jsonList(sql`SELECT "firstDay", "lastDay" FROM "Holiday" WHERE "organizationId" = o."id"`)} AS "holidays",
      ${jsonList(sql`SELECT "firstDay", "lastDay" FROM "Freeze" WHERE "userId" = u."id"`)} AS "freezes",
      ${jsonList(sql`SELECT "skillId" FROM "AssignedSkill" WHERE "learnerId" = u."id" ORDER BY "createdAt", "skillId"`)} AS "assigned",
      ${jsonList(sql`
        SELECT "skillId" FROM "DisabledSkill"
        WHERE "learnerId" = u."id" OR "organizationId" = o."id" OR "classId" IN (
          SELECT c."id" FROM "ClassMember" m JOIN "Class" c ON c."id" = m."classId"
          WHERE m."learnerId" = u."id" AND c."archivedAt" IS NULL)`)} AS "disabled"
    FROM "User" u
    JOIN "Organization" o ON o."id" = u."organizationId"
    LEFT JOIN "Week" w ON w."learnerId" = u."id" AND w."closedAt" IS NULL
    WHERE u."id" = ${actor.id}`,
  );
  if (!row) throw notFound("Learner");

  const { archived, holidays, freezes, schoolYearStart, schoolYearEnd } = row;
  const { subscription, organization } = actor;
  return {
    week: row.week && withDates(row.week),
    learner: {
      course: currentCourse(),
      maxGrade: settings().maxGrade,
      schoolGrade: actor.schoolGrade,
      schoolYear: { schoolYearStart, schoolYearEnd },
      calendar: { timeZone: organization.timeZone, holidays, freezes, subscription, archived },
      enrollments: row.enrollments,
      records: row.records.map(withDates),
      skills: new Map(row.skills.map((progress) => [progress.skillId, withDates(progress)])),
      assignedSkillIds: row.assigned.map(({ skillId }) => skillId),
      disabledSkillIds: new Set(row.disabled.map(({ skillId }) => skillId)),
    },
  };
}
