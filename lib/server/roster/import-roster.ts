import { isAdmin } from "@/lib/domain/access/roles";
import type { PlannedRow } from "@/lib/domain/roster/plan-import";
import { NO_PASSWORD } from "../accounts/passwords";
import { usernameKey } from "../accounts/username";
import { recordAudit } from "../audit/record-audit";
import type { Context } from "../context";
import { inTransaction } from "../database/transaction";
import { conflict } from "../errors";
import { newId } from "../ids";
import { giveMissingPictures } from "../picture-sign-in/picture-passwords";
import { type ImportPlan, type ImportRequest, previewImport } from "./preview-import";

const TIMEOUT_MS = 180_000;

export interface ImportResult {
  added: number;
  updated: number;
  unchanged: number;
  classIds: string[];
}

type Entry = PlannedRow & { id: string };

/** Saves every row or none, and deletes nobody. Passwords come later, with the sign-in cards. */
export function importRoster(ctx: Context, request: ImportRequest): Promise<ImportResult> {
  const work = async (tx: Context): Promise<ImportResult> => {
    // One import at a time, or a file sent twice would find nobody both times.
    await tx.db.$executeRaw`SELECT pg_advisory_xact_lock(hashtext('roster import'))`;
    const plan = await previewImport(tx, request);
    const faulty = plan.rows.find(({ outcome }) => outcome === "problem");
    if (faulty) throw conflict(`Nothing was saved. Line ${faulty.row.line}: ${faulty.notes[0]}`);

    const entries = plan.rows.map((each) => ({ ...each, id: each.known?.id ?? newId() }));
    const added = entries.filter(({ outcome }) => outcome === "new");
    const updated = entries.filter(({ outcome }) => outcome === "update");
    await addLearners(tx, plan.organizationId, added);
    await updateLearners(tx, updated);
    const classIds = await fillClasses(tx, plan, entries);
    await giveMissingPictures(tx.db, classIds);
    await recordAudit(tx, {
      action: "Imported a roster",
      detail: `${added.length} added, ${updated.length} updated`,
      users: [...added, ...updated],
      classId: classIds.length === 1 ? classIds[0] : undefined,
      organizationId: plan.organizationId,
    });
    const unchanged = entries.length - added.length - updated.length;
    return { added: added.length, updated: updated.length, unchanged, classIds };
  };
  return inTransaction(ctx, work, { timeout: TIMEOUT_MS });
}

function columnsOf({ id, row, known, username, grade }: Entry): object {
  return {
    id,
    username,
    usernameKey: usernameKey(username),
    firstName: row.firstName,
    lastName: row.lastName ?? known?.lastName ?? "",
    schoolGrade: grade,
    email: row.email ?? known?.email,
    externalId: row.externalId ?? known?.externalId,
  };
}

// Both writes send the rows as one JSON value, which is many times faster than a parameter a cell.
async function addLearners(ctx: Context, organizationId: string, added: Entry[]): Promise<void> {
  const { db, actor, now } = ctx;
  const count = await db.$executeRaw`
    INSERT INTO "User" (id, username, "usernameKey", "firstName", "lastName", "schoolGrade", email,
      "externalId", "organizationId", role, "passwordHash", "createdById", "accountManagerId",
      "createdAt")
    SELECT id, username, "usernameKey", "firstName", "lastName", "schoolGrade", email,
      "externalId", ${organizationId}, 'student', ${NO_PASSWORD}, ${actor.id},
      ${actor.role === "accountManager" ? actor.id : null}, ${now}
    FROM jsonb_populate_recordset(NULL::"User", ${JSON.stringify(added.map(columnsOf))}::jsonb)
    ON CONFLICT DO NOTHING`;
  if (count < added.length) {
    throw conflict("Nothing was saved: someone has just taken one of the usernames. Try again.");
  }
}

async function updateLearners({ db, now }: Context, updated: Entry[]): Promise<void> {
  await db.$executeRaw`
    UPDATE "User" u SET username = r.username, "usernameKey" = r."usernameKey",
      "firstName" = r."firstName", "lastName" = r."lastName", "schoolGrade" = r."schoolGrade",
      email = r.email, "externalId" = r."externalId", "archivedAt" = NULL,
      "movedUpAt" = CASE WHEN r."schoolGrade" > u."schoolGrade" THEN ${now} ELSE u."movedUpAt" END
    FROM jsonb_populate_recordset(NULL::"User", ${JSON.stringify(updated.map(columnsOf))}::jsonb) r
    WHERE u.id = r.id`;
}

async function fillClasses(ctx: Context, plan: ImportPlan, entries: Entry[]): Promise<string[]> {
  const { db, actor, now } = ctx;
  const grades = new Map<string, number | null>();
  for (const { row, grade } of entries) {
    for (const key of row.classKeys) {
      grades.set(key, grades.has(key) && grades.get(key) !== grade ? null : grade);
    }
  }
  const made = new Map([...plan.newClasses].map(([key, name]) => [key, { id: newId(), name }]));
  await db.class.createMany({
    data: [...made].map(([key, named]) => ({
      ...named,
      organizationId: plan.organizationId,
      schoolGrade: grades.get(key),
      createdAt: now,
    })),
  });
  if (!isAdmin(actor.role)) {
    await db.classTeacher.createMany({
      data: [...made.values()].map(({ id }) => ({ classId: id, teacherId: actor.id })),
    });
  }
  const idOf = (key: string): string => made.get(key)?.id ?? key;
  await db.classMember.createMany({
    data: entries
      .filter(({ outcome }) => outcome !== "unchanged")
      .flatMap(({ id, row }) =>
        row.classKeys.map((key) => ({ classId: idOf(key), learnerId: id })),
      ),
    skipDuplicates: true,
  });
  return [...grades.keys()].map(idOf);
}
