import type { Chart } from "@/lib/domain/charts/chart";

export interface Size {
  width: number;
  height: number;
}

/** The design tokens again: a picture that leaves the page cannot use its style sheet. */
export const COLORS = {
  la: "#1f66bd",
  laLight: "#b5d3f6",
  voc: "#7f42b8",
  vocLight: "#dcc4f1",
  ink: "#1e2d26",
  muted: "#5f6358",
  line: "#e7dfce",
  green: "#187a41",
  gold: "#c98200",
  red: "#bf3524",
  white: "#fff",
};

type Attributes = Record<string, string | number | undefined>;

/** Leaves only harmless ASCII. */
function escape(value: string): string {
  return value.replace(/[^ -~]|[&<>"']/gu, (character) => `&#${character.codePointAt(0)};`);
}

export function shape(name: string, attributes: Attributes, ...children: string[]): string {
  const written = Object.entries(attributes).map(([key, value]) => {
    if (value === undefined) return "";
    return ` ${key}="${typeof value === "number" ? Number(value.toFixed(2)) : escape(value)}"`;
  });
  return `<${name}${written.join("")}>${children.join("")}</${name}>`;
}

export function text(content: string, x: number, y: number, attributes: Attributes = {}): string {
  return shape("text", { x, y, ...attributes }, escape(content));
}

export function picture(chart: Chart, { width, height }: Size, parts: string[]): string {
  return shape(
    "svg",
    {
      xmlns: "http://www.w3.org/2000/svg",
      viewBox: `0 0 ${width} ${height}`,
      width,
      height,
      role: "img",
      "aria-label": `${chart.title}. ${chart.summary}`,
      "font-family": "Lexend Variable, system-ui, sans-serif",
      "font-size": 13,
      fill: COLORS.muted,
    },
    shape("rect", { width, height, fill: COLORS.white }),
    ...parts,
  );
}
