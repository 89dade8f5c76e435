import { scaleBand, scaleLinear } from "d3-scale";
import type { BarChart } from "@/lib/domain/charts/chart";
import { COLORS, picture, shape, type Size, text } from "./svg";

const LABEL_WIDTH = 140;
const COUNT_WIDTH = 110;

/** The bars lie on their sides, furthest along at the top, so that their labels fit a phone. */
export function drawBarChart(chart: BarChart, size: Size): string {
  const { bands, subject } = chart;
  const rows = scaleBand(
    bands.map(({ label }) => label),
    [size.height, 0],
  ).padding(0.25);
  const most = Math.max(...bands.map(({ count }) => count));
  const length = scaleLinear([0, most], [2, size.width - LABEL_WIDTH - COUNT_WIDTH]);
  const parts = bands.flatMap(({ label, count, isOwn }) => {
    const [y, height, width] = [rows(label) ?? 0, rows.bandwidth(), length(count)];
    const middle = y + height / 2 + 4.5;
    const weight = isOwn ? { fill: COLORS.ink, "font-weight": 600 } : {};
    const color = COLORS[subject];
    const fill = isOwn ? color : COLORS[`${subject}Light`];
    return [
      text(label, LABEL_WIDTH - 10, middle, { "text-anchor": "end", ...weight }),
      shape("rect", { x: LABEL_WIDTH, y, width, height, rx: 6, fill, stroke: color }),
      text(isOwn ? `${count}, with you` : `${count}`, LABEL_WIDTH + width + 8, middle, weight),
    ];
  });
  return picture(chart, size, parts);
}
