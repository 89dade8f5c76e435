import { z } from "zod";
import { MEMBER_ROLES } from "@/lib/domain/access/roles";
import type { Chart } from "@/lib/domain/charts/chart";
import { MIN_CROWD, POSITION_GRADES } from "@/lib/domain/charts/position-chart";
import { subjectOf } from "@/lib/domain/course/subjects";
import { drawChart } from "@/lib/server/charts/draw-chart";
import { getHonorsCharts } from "@/lib/server/charts/get-honors-charts";
import { getPositionChart, MAY_SEE_POSITION } from "@/lib/server/charts/get-position-chart";
import { getProgressChart, MAY_CHART_PROGRESS } from "@/lib/server/charts/get-progress-chart";
import type { Size } from "@/lib/server/charts/svg";
import { conflict } from "@/lib/server/errors";
import { defineCall } from "../define-call";
import { day, userId } from "../fields";
import { programId, sectionType, wholeNumber } from "../schemas/course-fields";

const DEFAULT_SIZE: Size = { width: 900, height: 600 };

const image = z.string().describe("An SVG file in base64.");
const pixels = z.number().min(240).max(4000);

const chartText = z.object({
  status: z.literal("success"),
  title: z.string(),
  summary: z.string(),
  table: z.object({ columns: z.array(z.string()), rows: z.array(z.array(z.string())) }),
});

/** A day, or a time whose day is taken as it is written. */
const dayOrTime = z
  .string()
  .max(40)
  .regex(/^.{10}([T ].*)?$/, "must be a date such as 2026-10-14")
  .transform((written) => written.slice(0, 10))
  .pipe(day);

function toImage(chart: Chart, size = DEFAULT_SIZE): string {
  return Buffer.from(drawChart(chart, size)).toString("base64");
}

const honorsChart = defineCall({
  method: "POST",
  path: "/honorsChartWithGoal",
  function: "getUserHonorsChartWithGoal",
  summary: "This school year's progress in a subject, against what each honor takes.",
  access: { roles: MEMBER_ROLES, toggle: "honorsChart" },
  params: z.object({
    user_id: userId,
    section_type: sectionType,
    country: z.string().max(8).optional().describe("Accepted, and makes no difference."),
    options: z
      .object({
        add_goals: z.boolean().default(false),
        width: pixels.default(DEFAULT_SIZE.width),
        height: pixels.default(DEFAULT_SIZE.height),
      })
      .prefault({}),
  }),
  response: chartText.extend({ honors_chart: image }),
  async run(ctx, { user_id, section_type, options }) {
    const charts = await getHonorsCharts(ctx, { userId: user_id, withGoals: options.add_goals });
    const chart = charts.find(({ subject }) => subject === subjectOf(section_type));
    if (!chart) throw conflict("There is no chart until this subject has a starting grade.");
    return { ...chart, status: "success" as const, honors_chart: toImage(chart, options) };
  },
});

const progressChart = defineCall({
  method: "POST",
  path: "/userprogresschart",
  function: "getUserProgressPlot",
  summary: "Progress in a subject between two days, week by week. Reversed days are swapped.",
  access: MAY_CHART_PROGRESS,
  params: z.object({
    user_id: userId,
    section_type: sectionType,
    start_time: dayOrTime,
    end_time: dayOrTime,
  }),
  response: chartText.extend({ progress_chart: image }),
  async run(ctx, { user_id, section_type, start_time, end_time }) {
    const chart = await getProgressChart(ctx, {
      userId: user_id,
      subject: subjectOf(section_type),
      days: [start_time, end_time],
    });
    return { ...chart, status: "success" as const, progress_chart: toImage(chart) };
  },
});

const positionInGrade = defineCall({
  method: "POST",
  path: "/datastore/progress",
  summary: `How a school grade's learners are spread over the course; empty with fewer than ${MIN_CROWD}.`,
  access: MAY_SEE_POSITION,
  params: z.object({
    grade: wholeNumber(POSITION_GRADES.lowest, POSITION_GRADES.highest),
    product_id: programId,
    section_type: sectionType,
  }),
  response: z.object({
    status: z.literal("success"),
    data: z.array(z.object({ label: z.string(), count: z.int(), is_mine: z.boolean() })),
  }),
  async run(ctx, { grade, section_type }) {
    const chart = await getPositionChart(ctx, subjectOf(section_type), grade);
    const data = (chart?.bands ?? []).map((band) => ({ ...band, is_mine: band.isOwn }));
    return { status: "success" as const, data };
  },
});

export const chartCalls = [honorsChart, progressChart, positionInGrade];
