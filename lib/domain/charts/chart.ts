import type { LocalDay } from "../access/local-day";
import type { Subject } from "../course/subjects";

export interface ChartTable {
  columns: string[];
  rows: string[][];
}

/** What a chart says in words and figures, for those who do not see it. */
export interface ChartText {
  title: string;
  summary: string;
  table: ChartTable;
}

export interface Point {
  day: LocalDay;
  position: number;
}

export interface Series {
  name: string;
  look: "learner" | "highHonor" | "honor" | "gradeLevel" | "goal";
  points: Point[];
}

/** Positions in the course over time. */
export interface LineChart extends ChartText {
  kind: "line";
  subject: Subject;
  firstDay: LocalDay;
  lastDay: LocalDay;
  series: Series[];
}

export interface Band {
  /** Its lowest position. The first band also takes all below it, and the last all above. */
  from: number;
  label: string;
  count: number;
  isOwn: boolean;
}

export interface BarChart extends ChartText {
  kind: "bar";
  subject: Subject;
  bands: Band[];
}

export type Chart = LineChart | BarChart;

export interface DrawnChart extends ChartText {
  svg: string;
  /** For a phone, unless `svg` was drawn to fit. */
  narrowSvg?: string;
}
