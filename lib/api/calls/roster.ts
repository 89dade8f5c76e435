import { z } from "zod";
import { STAFF } from "@/lib/domain/access/routes";
import { OUTCOMES } from "@/lib/domain/roster/plan-import";
import { MAX_ROSTER_BYTES, MAX_ROSTER_ROWS, tooManyRows } from "@/lib/domain/roster/roster";
import { importRoster } from "@/lib/server/roster/import-roster";
import { type ImportRequest, previewImport } from "@/lib/server/roster/preview-import";
import { readRoster } from "@/lib/server/roster/read-roster";
import { defineCall } from "../define-call";
import { DONE, recordId, success } from "../fields";
import { line } from "../schemas/class-fields";
import { gradeId } from "../schemas/course-fields";
import { fromRosterRow, rosterRow, toRosterRow } from "../schemas/roster";

const rosterCall = {
  method: "POST",
  path: "/roster",
  access: STAFF,
  // Base64 adds a third.
  maxBodyBytes: MAX_ROSTER_BYTES * 1.5,
} as const;

const request = z.object({
  rows: z.array(rosterRow).min(1).max(MAX_ROSTER_ROWS, tooManyRows().message),
  class_id: recordId.optional().describe("The class for rows that name none."),
  class_name: line(0, 100).optional().describe("The same, by name; made if need be."),
  organization_id: recordId.optional(),
  default_grade: gradeId.nullish().describe("For new learners whose row has none."),
});

function toRequest(params: z.output<typeof request>): ImportRequest {
  return {
    rows: params.rows.map(fromRosterRow),
    classId: params.class_id,
    className: params.class_name,
    organizationId: params.organization_id,
    defaultGrade: params.default_grade ?? null,
  };
}

export const rosterCalls = [
  defineCall({
    ...rosterCall,
    function: "readRoster",
    summary: "Reads a list of names, a CSV, an xlsx or a OneRoster zip into rows. Saves nothing.",
    params: z.object({ content: z.string().describe("The file, in base64.") }),
    response: success.extend({
      rows: z.array(rosterRow),
      problems: z.array(
        z.object({
          line: z.int().nullable(),
          message: z.string(),
          row: rosterRow.nullable().describe("To mend; null when the whole file is at fault."),
        }),
      ),
    }),
    async run(_ctx, { content }) {
      const { learners, problems, drafts } = await readRoster(Buffer.from(content, "base64"));
      return {
        ...DONE,
        rows: learners.map(toRosterRow),
        problems: problems.map((problem) => {
          const draft = drafts?.get(problem.line ?? 0);
          return { ...problem, row: draft ? toRosterRow(draft) : null };
        }),
      };
    },
  }),
  defineCall({
    ...rosterCall,
    function: "previewImport",
    summary: "Says what importing each row would do. Saves nothing.",
    params: request,
    response: success.extend({
      rows: z.array(
        z.object({
          line: z.int(),
          outcome: z.enum(OUTCOMES),
          username: z.string(),
          grade: z.int().nullable(),
          notes: z.array(z.string()),
        }),
      ),
      new_classes: z.array(z.string()),
    }),
    async run(ctx, params) {
      const { rows, newClasses } = await previewImport(ctx, toRequest(params));
      return {
        ...DONE,
        rows: rows.map((planned) => ({ ...planned, line: planned.row.line })),
        new_classes: [...newClasses.values()],
      };
    },
  }),
  defineCall({
    ...rosterCall,
    function: "importRoster",
    summary: "Adds and updates learners: every row, or none if any has a problem.",
    params: request,
    response: success.extend({
      added: z.int(),
      updated: z.int(),
      unchanged: z.int(),
      class_ids: z.array(z.string()),
    }),
    async run(ctx, params) {
      const { classIds, ...counts } = await importRoster(ctx, toRequest(params));
      return { ...DONE, ...counts, class_ids: classIds };
    },
  }),
];
