import { z } from "zod";
import { tidyCell } from "@/lib/domain/roster/cells";
import type { ImportRow } from "@/lib/domain/roster/match-learners";
import { TOP_GRADE } from "@/lib/domain/course/grades";

/** Loose on purpose: what is wrong with a row is told beside that row, not as a refusal of all. */
export const rosterRow = z.object({
  line: z.int().min(0),
  first_name: z.string(),
  last_name: z.string().nullable(),
  username: z.string().nullable(),
  grade: z.int().min(0).max(TOP_GRADE).nullable(),
  classes: z.array(z.string()).nullable(),
  email: z.string().nullable(),
  student_id: z.string().nullable(),
  is_new: z.boolean().optional().describe("Never matches the row to an existing learner."),
});

export type RosterRow = z.output<typeof rosterRow>;

export function toRosterRow({ firstName, lastName, externalId, ...same }: ImportRow): RosterRow {
  return { ...same, first_name: firstName, last_name: lastName, student_id: externalId };
}

export function fromRosterRow(row: RosterRow): ImportRow {
  const tidy = (cell: string | null): string | null => tidyCell(cell ?? "") || null;
  return {
    line: row.line,
    firstName: tidyCell(row.first_name),
    lastName: tidy(row.last_name),
    username: tidy(row.username),
    grade: row.grade,
    classes: row.classes && row.classes.flatMap((name) => tidy(name) ?? []),
    email: tidy(row.email),
    externalId: tidy(row.student_id),
    isNew: row.is_new,
  };
}
