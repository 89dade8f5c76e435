import type { AnswerFilter } from "@/lib/domain/reports/answers";
import type { GridChoice } from "@/lib/domain/reports/mastery";
import {
  answerSheet,
  gridSheet,
  helpSheet,
  placementSheet,
  type Sheet,
  weekSheet,
} from "@/lib/domain/reports/sheets";
import { requireClass } from "../access/class-scope";
import { getLearnerHeading } from "../classes/get-learner-heading";
import type { Context } from "../context";
import { classCohort, type Cohort, learnerCohort } from "./cohort";
import { getMasteryGrid } from "./get-mastery-grid";
import { getPlacementReport } from "./get-placement-report";
import { getWeekReport } from "./get-week-report";
import { listAnswers } from "./list-answers";
import { writeCsv } from "./write-csv";

export const MOST_ANSWERS_EXPORTED = 2000;

export interface CsvFile {
  /** Without the extension. */
  name: string;
  text: string;
}

type Choice = GridChoice & { week?: string };

const SHEETS = {
  week: async (ctx, cohort, { week }) => weekSheet(await getWeekReport(ctx, cohort, week)),
  skills: async (ctx, cohort, choice) => gridSheet(await getMasteryGrid(ctx, cohort, choice)),
  help: async (ctx, cohort) => helpSheet(await getWeekReport(ctx, cohort)),
  placement: async (ctx, cohort) => placementSheet(await getPlacementReport(ctx, cohort)),
} satisfies Record<string, (ctx: Context, cohort: Cohort, choice: Choice) => Promise<Sheet>>;

export type ClassReportName = keyof typeof SHEETS;
export const CLASS_REPORT_NAMES = Object.keys(SHEETS) as ClassReportName[];

export async function exportClassReport(
  ctx: Context,
  classId: string,
  report: ClassReportName,
  choice: Choice,
): Promise<CsvFile> {
  const found = await requireClass(ctx, classId);
  const cohort = await classCohort(ctx, found);
  const sheet = await SHEETS[report](ctx, cohort, choice);
  return { name: `${found.name} ${report} ${choice.week ?? cohort.today}`, text: writeCsv(sheet) };
}

export async function exportAnswers(
  ctx: Context,
  learnerId: string,
  filter: AnswerFilter,
): Promise<CsvFile> {
  const { learner } = await getLearnerHeading(ctx, learnerId);
  const cohort = await learnerCohort(ctx, learner);
  const { rows } = await listAnswers(ctx, cohort, filter, { size: MOST_ANSWERS_EXPORTED });
  const text = writeCsv(answerSheet(rows, cohort.timeZone));
  return { name: `${learner.username} answers ${cohort.today}`, text };
}
