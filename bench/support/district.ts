// One class is simulated through the real rules, and the rest of the district is copies of it.
import { addDays } from "@/lib/domain/access/local-day";
import { mondayOf } from "@/lib/domain/assignments/calendar";
import type { Problem } from "@/lib/domain/problems/problem";
import { toActor } from "@/lib/server/access/to-actor";
import { createUser, type NewUser } from "@/lib/server/accounts/create-user";
import type { Actor, Db, SystemContext } from "@/lib/server/context";
import { storeProblemVersions } from "@/lib/server/course/problem-versions";
import { Prisma } from "@/lib/server/database/generated/client";
import { CHARACTERS } from "@/lib/server/demo/characters";
import { liveHistory } from "@/lib/server/demo/live-history";
import { storeHistory } from "@/lib/server/demo/seed-history";
import { payWinners } from "@/lib/server/rewards/pay-winners";

export const CLASS_SIZE = 35;
export const CLASS_ID = "class";
const SCHOOLS = 4;
const TIME_ZONE = "America/Chicago";
const WEEKLY_MINUTES = { la: 30, voc: 20 };
const CAST = ["steady", "steady", "farAlong", "patchy", "steady", "struggling", "behind"] as const;
const LEARNER_TABLES = [
  "Enrollment",
  "GradeRecord",
  "SkillProgress",
  "Week",
  "TokenEntry",
  "StudentAward",
  "PeerMember",
] as const;

export interface District {
  teacher: Actor;
  /** The teacher's class, whose histories the others copy. */
  classmates: Actor[];
  others: Actor[];
}

/** INSERT … SELECT of a table's own rows as `t`, with some columns given as SQL. */
function copyRows(
  db: Db,
  table: Prisma.ModelName,
  changes: Record<string, string>,
  from: string,
): Promise<number> {
  const columns = Object.keys(Prisma[`${table}ScalarFieldEnum`]);
  return db.$executeRawUnsafe(`
    INSERT INTO "${table}" (${columns.map((column) => `"${column}"`)})
    SELECT ${columns.map((column) => changes[column] ?? `t."${column}"`)} FROM "${table}" t ${from}`);
}

export async function seedDistrict(
  ctx: SystemContext,
  size: number,
  weeks: number,
): Promise<District> {
  const { db, now } = ctx;
  const schoolIds = Array.from({ length: SCHOOLS }, (_, index) => `school${index}`);
  // This licence hides nothing, so every card of the home page is drawn.
  await db.organization.createMany({
    data: schoolIds.map((id) => ({
      id,
      name: id,
      license: "INDIVIDUAL",
      timeZone: TIME_ZONE,
      createdAt: now,
    })),
  });
  const organization = await db.organization.findUniqueOrThrow({ where: { id: "school0" } });
  const add = async (
    username: string,
    fields: Pick<NewUser, "role" | "schoolGrade" | "placedAt">,
  ): Promise<Actor> => {
    const details = {
      username,
      firstName: username,
      lastName: "Madeup",
      passwordHash: "",
      organizationId: organization.id,
    };
    return toActor({ ...(await createUser(ctx, { ...details, ...fields })), organization });
  };

  const teacher = await add("teacher", { role: "schoolTeacher" });
  const classmates: Actor[] = [];
  const problems = new Set<Problem>();
  for (let index = 0; index < CLASS_SIZE; index++) {
    const learner = await add(`learner${index}`, {
      role: "student",
      schoolGrade: 4,
      placedAt: now,
    });
    const character = CHARACTERS[CAST[index % CAST.length] ?? "steady"];
    const history = liveHistory(learner, character, {
      now,
      weeks,
      holidays: [],
      freezes: [],
      weeklyMinutes: WEEKLY_MINUTES,
    });
    await storeHistory(db, history, new Date(0), problems);
    await db.peerMember.create({ data: { learnerId: learner.id, joinedAt: now } });
    classmates.push(learner);
  }
  await storeProblemVersions(db, problems);
  await db.class.create({
    data: {
      ...{ id: CLASS_ID, organizationId: organization.id, name: "Class", createdAt: now },
      teachers: { create: { teacherId: teacher.id } },
      members: { createMany: { data: classmates.map(({ id }) => ({ learnerId: id })) } },
    },
  });

  await copyClass(db, Math.ceil(size / CLASS_SIZE) - 1);
  for (const id of schoolIds) await payWinners(db, id, addDays(mondayOf(now, TIME_ZONE), -7));
  await db.$executeRawUnsafe("VACUUM ANALYZE");
  const others = await db.user.findMany({
    where: { id: { contains: "-" } },
    include: { organization: true },
  });
  return { teacher, classmates, others: others.map(toActor) };
}

async function copyClass(db: Db, copies: number): Promise<void> {
  const each = `CROSS JOIN generate_series(1, ${copies}) n`;
  const suffixed = (...columns: string[]): Record<string, string> =>
    Object.fromEntries(columns.map((column) => [column, `t."${column}" || '-' || n`]));
  const organizationId = `'school' || n % ${SCHOOLS}`;
  await copyRows(
    db,
    "User",
    { ...suffixed("id", "username", "usernameKey"), organizationId },
    `${each} WHERE t.role = 'student'`,
  );
  for (const table of LEARNER_TABLES) await copyRows(db, table, suffixed("learnerId"), each);
  await copyRows(db, "Achievement", suffixed("id", "learnerId"), each);
  await copyRows(db, "PracticeSession", suffixed("id", "learnerId"), each);
  await inBulk(db, "PracticeStep", () =>
    copyRows(db, "PracticeStep", suffixed("sessionId", "learnerId"), each),
  );
}

/** Millions of rows load several times faster when their keys and indexes are made afterwards. */
async function inBulk(
  db: Db,
  table: Prisma.ModelName,
  load: () => Promise<unknown>,
): Promise<void> {
  const parts = await db.$queryRawUnsafe<{ drop: string; add: string }[]>(`
    SELECT format('ALTER TABLE "${table}" DROP CONSTRAINT %I', conname) AS drop,
      format('ALTER TABLE "${table}" ADD CONSTRAINT %I %s', conname, pg_get_constraintdef(oid)) AS add
    FROM pg_constraint WHERE conrelid = '"${table}"'::regclass AND contype IN ('p', 'f')
    UNION ALL SELECT 'DROP INDEX ' || indexrelid::regclass, pg_get_indexdef(indexrelid)
    FROM pg_index WHERE indrelid = '"${table}"'::regclass AND NOT indisprimary`);
  for (const { drop } of parts) await db.$executeRawUnsafe(drop);
  await load();
  for (const { add } of parts) await db.$executeRawUnsafe(add);
}

/** Puts nine more terms behind the class's own: weeks, sessions, answers and tokens. */
export async function multiplyHistory(db: Db, weeks: number): Promise<void> {
  const each = `JOIN "ClassMember" m USING ("learnerId") CROSS JOIN generate_series(1, 9) n`;
  const back = `n * interval '${weeks} weeks'`;
  const earlier = (...columns: string[]): Record<string, string> =>
    Object.fromEntries(columns.map((column) => [column, `t."${column}" - ${back}`]));
  const earlierDay = (column: string): string => `(t."${column}"::date - ${back})::date::text`;
  const days = { monday: earlierDay("monday"), firstDay: earlierDay("firstDay") };
  await copyRows(
    db,
    "Week",
    { ...days, ...earlier("endsAt", "closedAt", "completedAt") },
    `${each} WHERE t."closedAt" IS NOT NULL`,
  );
  await copyRows(
    db,
    "TokenEntry",
    { reference: `t.reference || '+' || n`, ...earlier("createdAt") },
    each,
  );
  const session = {
    id: `t.id || '+' || n`,
    ending: `coalesce(t.ending, 'finished')`,
    ...earlier("startedAt", "lastActionAt"),
  };
  await copyRows(db, "PracticeSession", session, each);
  await copyRows(
    db,
    "PracticeStep",
    { sessionId: `t."sessionId" || '+' || n`, ...earlier("createdAt") },
    each,
  );
  await db.$executeRawUnsafe("VACUUM ANALYZE");
}
