import { recordAudit } from "../audit/record-audit";
import type { Context, Db } from "../context";
import { requireManagedLearner } from "../manage/change-account";

/** Whatever would let its reader sign in. */
const SECRET_TABLES = ['"SignIn"'];
const SECRET_COLUMN = /password|secret|tokenHash|^seed$/i;

export interface LearnerExport {
  exportedAt: string;
  /** Every row that belongs to the learner, by table. */
  tables: Record<string, object[]>;
}

/** Follows the same cascading keys as erasing does, so a new table is included without being named. */
export async function exportLearner(ctx: Context, learnerId: string): Promise<LearnerExport> {
  const learner = await requireManagedLearner(ctx, learnerId);
  await recordAudit(ctx, { action: "Downloaded a learner's data", users: [learner] });
  const tables: LearnerExport["tables"] = {};
  for (const [table, conditions] of ownedRows(await cascadingKeys(ctx.db))) {
    if (SECRET_TABLES.includes(table)) continue;
    const rows = await ctx.db.$queryRawUnsafe<{ row: object }[]>(
      `SELECT to_jsonb(owned.*) AS row FROM ${table} owned WHERE ${conditions.join(" OR ")}`,
      learner.id,
    );
    tables[table.replaceAll('"', "")] = rows.map(({ row }) =>
      Object.fromEntries(Object.entries(row).filter(([column]) => !SECRET_COLUMN.test(column))),
    );
  }
  return { exportedAt: ctx.now.toISOString(), tables };
}

interface CascadingKey {
  child: string;
  childColumns: string;
  parent: string;
  parentColumns: string;
}

function cascadingKeys(db: Db): Promise<CascadingKey[]> {
  const names = (table: string, numbers: string): string => `(
    SELECT string_agg(quote_ident(attname), ', ' ORDER BY array_position(${numbers}, attnum))
    FROM pg_attribute WHERE attrelid = ${table} AND attnum = ANY (${numbers}))`;
  return db.$queryRawUnsafe(`
    SELECT conrelid::regclass::text AS child, ${names("conrelid", "conkey")} AS "childColumns",
           confrelid::regclass::text AS parent, ${names("confrelid", "confkey")} AS "parentColumns"
    FROM pg_constraint
    WHERE contype = 'f' AND confdeltype = 'c' AND conrelid <> confrelid
      AND connamespace = current_schema()::regnamespace
    ORDER BY conname`);
}

/** For each table, the conditions under which a row would go with the user whose id is `$1`. */
function ownedRows(keys: CascadingKey[]): Map<string, string[]> {
  const owned = new Map<string, string[]>();
  const visit = (table: string, condition: string): void => {
    owned.set(table, [...(owned.get(table) ?? []), condition]);
    for (const key of keys.filter(({ parent }) => parent === table)) {
      visit(
        key.child,
        `(${key.childColumns}) IN (SELECT ${key.parentColumns} FROM ${table} WHERE ${condition})`,
      );
    }
  };
  visit('"User"', "id = $1");
  return owned;
}
