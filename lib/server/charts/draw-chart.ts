import type { Chart, DrawnChart } from "@/lib/domain/charts/chart";
import { drawBarChart } from "./draw-bar-chart";
import { drawLineChart } from "./draw-line-chart";
import type { Size } from "./svg";

/** A whole SVG file in ASCII. Pages and calls show the same drawing. */
export function drawChart(chart: Chart, size: Size): string {
  return chart.kind === "line" ? drawLineChart(chart, size) : drawBarChart(chart, size);
}

/** Twice, because a wide drawing shrunk to fit a phone has unreadable labels. */
export function drawForPage(chart: Chart, wide: Size = { width: 1100, height: 420 }): DrawnChart {
  const { title, summary, table } = chart;
  const narrowSvg = drawChart(chart, { width: 340, height: 380 });
  return { title, summary, table, svg: drawChart(chart, wide), narrowSvg };
}
