import { z } from "zod";
import { STAFF } from "@/lib/domain/access/routes";
import { subjectOf } from "@/lib/domain/course/subjects";
import {
  CLASS_REPORT_NAMES,
  type CsvFile,
  exportAnswers,
  exportClassReport,
  MOST_ANSWERS_EXPORTED,
} from "@/lib/server/reports/export-report";
import { defineCall } from "../define-call";
import { day, recordId } from "../fields";
import { chapterId, gradeId, sectionType, skillId } from "../schemas/course-fields";

const csv = z.string().describe("A CSV file in UTF-8, with a byte order mark.");

function download({ name, text }: CsvFile): Response {
  // A class may be called anything, and a header holds only plain characters.
  const plain =
    name
      .normalize("NFD")
      .replace(/\p{M}/gu, "")
      .match(/[A-Za-z0-9]+/g) ?? [];
  return new Response(text, {
    headers: {
      "content-type": "text/csv; charset=utf-8",
      "content-disposition": `attachment; filename="${plain.join("-").toLowerCase()}.csv"`,
      "cache-control": "no-store",
    },
  });
}

const classReport = defineCall({
  method: "GET",
  path: "/classreports/{class_id}/{report}",
  summary: "Downloads one of a class's reports as CSV.",
  access: STAFF,
  params: z.object({
    class_id: recordId,
    report: z.enum(CLASS_REPORT_NAMES),
    week: day.optional().describe("For `week`: any day in it. Defaults to today."),
    section_type: sectionType.optional().describe("This and the rest are for `skills`."),
    grade_id: gradeId.optional(),
    chapter_id: chapterId.optional(),
    by: z.literal("standard").optional(),
  }),
  response: csv,
  async run(ctx, { class_id, report, week, section_type, grade_id, chapter_id, by }) {
    const subject = section_type && subjectOf(section_type);
    const choice = { week, subject, grade: grade_id, chapter: chapter_id, byStandard: Boolean(by) };
    return download(await exportClassReport(ctx, class_id, report, choice));
  },
});

const learnerAnswers = defineCall({
  method: "GET",
  path: "/learneranswers/{user_id}",
  summary: `Downloads a learner's latest ${MOST_ANSWERS_EXPORTED} first tries as CSV.`,
  access: STAFF,
  params: z.object({
    user_id: recordId,
    show: z.literal("wrong").optional(),
    skill_id: skillId.optional(),
  }),
  response: csv,
  async run(ctx, { user_id, show, skill_id }) {
    return download(
      await exportAnswers(ctx, user_id, { wrongOnly: Boolean(show), skillId: skill_id }),
    );
  },
});

export const reportCalls = [classReport, learnerAnswers];
