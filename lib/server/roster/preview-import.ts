import { isAdmin } from "@/lib/domain/access/roles";
import { STAFF } from "@/lib/domain/access/routes";
import { fold, type ImportRow, type KnownLearner } from "@/lib/domain/roster/match-learners";
import { type ImportGround, planImport, type PlannedRow } from "@/lib/domain/roster/plan-import";
import { usernameStem } from "@/lib/domain/roster/usernames";
import { classScope, requireActiveClass } from "../access/class-scope";
import { requireAccess } from "../access/require-access";
import { learnerScope } from "../access/scope";
import type { Context, Db } from "../context";
import { requireOrganizationId } from "../organizations/own-organizations";

export interface ImportRequest {
  rows: ImportRow[];
  /** Where learners go whose row names no class: a class that exists, or one by name. */
  classId?: string;
  className?: string;
  organizationId?: string;
  defaultGrade: number | null;
}

export interface ImportPlan {
  organizationId: string;
  rows: PlannedRow[];
  /** A row's class key is a class's id, or a key of this map to the name of a class to make. */
  newClasses: Map<string, string>;
}

/** Saves nothing. */
export async function previewImport(ctx: Context, request: ImportRequest): Promise<ImportPlan> {
  requireAccess(ctx.actor, STAFF);
  const target = request.classId ? await requireActiveClass(ctx, request.classId) : null;
  const organizationId =
    target?.organizationId ?? (await requireOrganizationId(ctx, request.organizationId));

  const classes = await ctx.db.class.findMany({
    where: { organizationId, archivedAt: null, ...classScope(ctx.actor) },
    orderBy: { createdAt: "desc" },
  });
  const classIds = new Map(
    [...classes, ...(target ? [target] : [])].map(({ id, name }) => [fold(name), id]),
  );
  const newClasses = new Map<string, string>();
  const keyOf = (name: string): string => {
    const key = classIds.get(fold(name)) ?? `new ${fold(name)}`;
    if (!classIds.has(fold(name)) && !newClasses.has(key)) newClasses.set(key, name);
    return key;
  };
  const fallback = target?.name ?? request.className;
  const rows = request.rows.map((row) => {
    const names = row.classes?.length ? row.classes : fallback ? [fallback] : [];
    return { ...row, classKeys: [...new Set(names.map(keyOf))] };
  });

  const known = await knownLearners(ctx, organizationId);
  const ground = {
    known,
    others: await otherLearners(ctx, organizationId, known),
    takenUsernames: await takenUsernames(ctx.db, rows),
    defaultGrade: request.defaultGrade,
  };
  return { organizationId, rows: planImport(rows, ground), newClasses };
}

async function knownLearners(ctx: Context, organizationId: string): Promise<KnownLearner[]> {
  const where = { organizationId, role: { not: "test" as const }, ...learnerScope(ctx.actor) };
  const users = await ctx.db.user.findMany({
    where,
    select: {
      id: true,
      username: true,
      firstName: true,
      lastName: true,
      schoolGrade: true,
      email: true,
      externalId: true,
      archivedAt: true,
    },
  });
  const known = new Map<string, KnownLearner>(
    users.map(({ archivedAt, ...user }) => [
      user.id,
      { ...user, archived: archivedAt !== null, classKeys: [] },
    ]),
  );
  const memberships = await ctx.db.classMember.findMany({ where: { learner: where } });
  for (const { learnerId, classId } of memberships) known.get(learnerId)?.classKeys.push(classId);
  return [...known.values()];
}

async function otherLearners(
  { db, actor }: Context,
  organizationId: string,
  known: KnownLearner[],
): Promise<ImportGround["others"]> {
  if (isAdmin(actor.role)) return [];
  const inScope = new Set(known.map(({ id }) => id));
  const learners = await db.user.findMany({
    where: {
      organizationId,
      role: { in: ["student", "superStudent"] },
      OR: [{ externalId: { not: null } }, { email: { not: null } }],
    },
    select: { id: true, firstName: true, email: true, externalId: true },
  });
  return learners.filter(({ id }) => !inScope.has(id));
}

/** Those that the rows ask for, and those that a made-up one could run into. */
async function takenUsernames(db: Db, rows: ImportRow[]): Promise<Set<string>> {
  const stems = rows.map((row) =>
    fold(row.username ?? usernameStem(row.firstName, row.lastName)).replace(/[0-9]+$/, ""),
  );
  const taken = await db.$queryRaw<{ key: string }[]>`
    SELECT "usernameKey" AS key FROM "User"
    WHERE rtrim("usernameKey", '0123456789')
      IN (SELECT jsonb_array_elements_text(${JSON.stringify([...new Set(stems)])}::jsonb))`;
  return new Set(taken.map(({ key }) => key));
}
