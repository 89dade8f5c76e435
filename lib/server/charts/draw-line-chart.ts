import { scaleLinear, scaleUtc } from "d3-scale";
import { area, line } from "d3-shape";
import { addDays } from "@/lib/domain/access/local-day";
import type { LineChart, Point, Series } from "@/lib/domain/charts/chart";
import { gradeShortName, TOP_GRADE } from "@/lib/domain/course/grades";
import { longDay, shortDay } from "@/lib/domain/home/words";
import { gradeScoreAt } from "@/lib/domain/rewards/honors";
import { COLORS, picture, shape, type Size, text } from "./svg";

const MARGIN = { left: 66, right: 24, bottom: 30 };
const LEGEND_ROW = 24;
const LETTER_WIDTH = 7.4;
const STEPS = [0.05, 0.1, 0.25, 0.5, 1, 2];
const MOST_DOTS = 60;

/** Each has its own dashes or marks, so that color is never the only difference. */
function penFor({ look }: Series, chart: LineChart): Record<string, string | number | undefined> {
  const [stroke, width, dashes] = {
    learner: [COLORS[chart.subject], 3.5],
    highHonor: [COLORS.gold, 2],
    honor: [COLORS.green, 2, "8 5"],
    gradeLevel: [COLORS.muted, 2, "1 6"],
    goal: ["none", 0],
  }[look];
  return { stroke, "stroke-width": width, "stroke-dasharray": dashes, fill: "none" };
}

function mark({ look }: Series, chart: LineChart, x: number, y: number): string {
  const edge = { stroke: COLORS.white, "stroke-width": 1.5 };
  if (look === "goal") {
    const d = `M${x.toFixed(1)} ${(y - 9).toFixed(1)}l9 9-9 9-9-9z`;
    return shape("path", { d, fill: COLORS.red, ...edge });
  }
  const dot = { cx: x, cy: y, r: 4.5, fill: COLORS[chart.subject], ...edge };
  return look === "learner" ? shape("circle", dot) : "";
}

function drawLegend(chart: LineChart, width: number): { parts: string[]; bottom: number } {
  let [x, y] = [4, LEGEND_ROW / 2];
  const parts = chart.series.flatMap((series) => {
    const length = 48 + series.name.length * LETTER_WIDTH;
    if (x + length > width + 12) [x, y] = [4, y + LEGEND_ROW];
    const entry = [
      shape("path", { d: `M${x} ${y}h24`, ...penFor(series, chart) }),
      mark(series, chart, x + 12, y),
      text(series.name, x + 30, y + 4.5, { fill: COLORS.ink }),
    ];
    x += Math.round(length);
    return entry;
  });
  return { parts, bottom: y + LEGEND_ROW + 6 };
}

/** Round positions that cover the data, starting from a whole grade. */
function positionTicks(chart: LineChart, most: number): number[] {
  const positions = chart.series.flatMap(({ points }) => points.map(({ position }) => position));
  if (positions.length === 0) return [];
  const low = Math.floor(Math.min(...positions));
  const span = Math.max(0.25, Math.max(...positions) - low);
  const step = STEPS.find((each) => span / each <= most) ?? span;
  const count = Math.ceil(span / step - 1e-9) + 1;
  return Array.from({ length: count }, (_, index) => Number((low + index * step).toFixed(2)));
}

export function drawLineChart(chart: LineChart, size: Size): string {
  const legend = drawLegend(chart, size.width);
  const [right, bottom] = [size.width - MARGIN.right, size.height - MARGIN.bottom];
  const ticks = positionTicks(chart, Math.max(3, (bottom - legend.bottom) / 34));
  const lastDay = chart.lastDay > chart.firstDay ? chart.lastDay : addDays(chart.firstDay, 1);
  const time = scaleUtc([new Date(chart.firstDay), new Date(lastDay)], [MARGIN.left, right]);
  const height = scaleLinear([ticks[0] ?? 0, ticks.at(-1) ?? 1], [bottom, legend.bottom]);
  const x = ({ day }: Pick<Point, "day">): number => time(new Date(day));
  const y = ({ position }: Point): number => height(position);

  const rules = ticks.flatMap((position) => {
    const { grade, highestScore } = gradeScoreAt(position);
    const isGrade = highestScore === 0;
    const gradeLabel = grade > TOP_GRADE ? "Finish" : `Grade ${gradeShortName(grade)}`;
    const level = height(position);
    return [
      shape("line", { x1: MARGIN.left, x2: right, y1: level, y2: level, stroke: COLORS.line }),
      text(isGrade ? gradeLabel : `${highestScore}`, MARGIN.left - 8, level + 4.5, {
        "text-anchor": "end",
        fill: isGrade ? COLORS.ink : undefined,
      }),
    ];
  });
  const spansYears = addDays(chart.firstDay, 366) < lastDay;
  const room = Math.max(2, (right - MARGIN.left) / (spansYears ? 150 : 90));
  const days = new Set(time.ticks(room).map((date) => date.toISOString().slice(0, 10)));
  const dates = [...days]
    .filter((day) => day >= chart.firstDay)
    .map((day) =>
      text(spansYears ? longDay(day) : shortDay(day), x({ day }), bottom + 22, {
        "text-anchor": spansYears && x({ day }) > right - 30 ? "end" : "middle",
      }),
    );
  const zones = chart.series
    .filter(({ look }) => look === "honor" || look === "highHonor")
    .map(({ look, points }) => {
      const d = area(x, y, () => legend.bottom).digits(1)(points) ?? "";
      return shape("path", { d, fill: look === "honor" ? "#eef8ee" : "#fff8e3" });
    })
    .reverse();
  const lines = chart.series.flatMap((series) => [
    shape("path", {
      d: line(x, y).digits(1)(series.points) ?? "",
      "stroke-linecap": "round",
      "stroke-linejoin": "round",
      ...penFor(series, chart),
    }),
    ...series.points
      .slice(series.points.length > MOST_DOTS ? -1 : 0)
      .map((point) => mark(series, chart, x(point), y(point))),
  ]);
  return picture(chart, size, [...zones, ...rules, ...dates, ...lines, ...legend.parts]);
}
