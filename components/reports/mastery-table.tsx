import clsx from "clsx";
import type { ReactNode } from "react";
import { Card } from "@/components/ui/card";
import { PageLink } from "@/components/ui/page-link";
import { gradeShortName } from "@/lib/domain/course/grades";
import { answersLink } from "@/lib/domain/reports/links";
import {
  type Cell,
  cellText,
  type Column,
  columnCells,
  countStatus,
  type MasteryGrid,
} from "@/lib/domain/reports/mastery";
import { NameLink } from "./name-link";

type Unit = MasteryGrid["unit"];

const STATUS_COLORS = {
  disabled: "text-muted",
  notStarted: "bg-canvas text-muted",
  stuck: "bg-danger-600 text-white",
  proficient: "bg-primary-600 text-white",
};
const SHADES = ["bg-sun-100", "bg-primary-100", "bg-primary-200", "bg-primary-300"];
const SIGNS = { disabled: "–", notStarted: "·", stuck: "!", proficient: "✓" };

function colorOf({ status, percent }: Pick<Cell, "status" | "percent">): string | undefined {
  return status === "learning"
    ? SHADES[percent === 0 ? 0 : 1 + Math.floor(percent / 34)]
    : STATUS_COLORS[status];
}

function signOf({ status, level, percent }: Cell, unit: Unit): string | number {
  if (status !== "learning") return SIGNS[status];
  return unit === "skill" ? level : percent;
}

export function CellMark({ cell }: { cell: Cell }): ReactNode {
  return (
    <span
      aria-hidden
      className={clsx(
        "inline-grid size-7 place-items-center rounded-md text-sm font-medium",
        colorOf(cell),
      )}
    >
      {signOf(cell, "skill")}
    </span>
  );
}

interface MasteryTableProps {
  grid: MasteryGrid;
  caption: string;
  columnHref: (column: Column) => string;
}

export function MasteryTable({ grid, caption, columnHref }: MasteryTableProps): ReactNode {
  const { columns, rows, unit, grade } = grid;
  return (
    <Card flush className="print:overflow-visible print:border-0">
      <Legend unit={unit} />
      <div
        role="region"
        aria-label={caption}
        tabIndex={0}
        className="relative overflow-x-auto pr-3 pb-3 -outline-offset-3 print:overflow-visible"
      >
        <table className="mastery-grid">
          <caption className="sr-only">{caption}</caption>
          <thead>
            <tr>
              <th scope="col" className="align-bottom text-muted">
                Learner
              </th>
              {columns.map((column) => (
                <th key={column.id} scope="col" className="align-bottom">
                  <PageLink
                    href={columnHref(column)}
                    title={column.name}
                    className="mastery-heading"
                  >
                    {column.name}
                  </PageLink>
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            <tr className="text-muted">
              <th scope="row">Proficient in class</th>
              {columns.map(({ id }, index) => (
                <td key={id}>{countStatus(columnCells(grid, index), "proficient")}</td>
              ))}
            </tr>
            {rows.map(({ id, name, workingGrade, cells }) => (
              <tr key={id}>
                <th scope="row">
                  <NameLink id={id} name={name} />
                  {workingGrade !== null && workingGrade !== grade && (
                    <span className="ml-1.5 text-xs text-muted">
                      Gr {gradeShortName(workingGrade)}
                    </span>
                  )}
                </th>
                {cells.map((cell, index) => {
                  const text = cellText(cell, unit);
                  const content = (
                    <>
                      <span aria-hidden>{signOf(cell, unit)}</span>
                      <span className="sr-only">{text}</span>
                    </>
                  );
                  const skillId = unit === "skill" && cell.firstTries > 0 && columns[index]?.id;
                  return (
                    <td key={index} className={colorOf(cell)}>
                      {/* The keyboard reaches the same answers by the column's heading, without a stop in every cell. */}
                      {skillId ? (
                        <a
                          href={answersLink(id, { skillId })}
                          tabIndex={-1}
                          title={`${text}, ${cell.firstTriesRight} of ${cell.firstTries} right`}
                        >
                          {content}
                        </a>
                      ) : (
                        content
                      )}
                    </td>
                  );
                })}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
    </Card>
  );
}

function Legend({ unit }: { unit: Unit }): ReactNode {
  const single = unit === "skill";
  const entries: [color: string | undefined, sign: string, meaning: string][] = [
    [STATUS_COLORS.notStarted, SIGNS.notStarted, "Not started"],
    [SHADES[0], "0", single ? "Learning, or to be reviewed" : "Just begun"],
    [SHADES[2], single ? "2" : "50", single ? "Level reached" : "Percent of the way to proficient"],
    [STATUS_COLORS.proficient, SIGNS.proficient, "Proficient"],
    [STATUS_COLORS.stuck, SIGNS.stuck, "Stuck in a lesson"],
    [STATUS_COLORS.disabled, SIGNS.disabled, "Disabled"],
  ];
  return (
    <ul
      aria-label="Key"
      className="flex flex-wrap gap-x-5 gap-y-2 border-b px-4 py-3 text-sm text-muted sm:px-6"
    >
      {entries.map(([color, sign, meaning]) => (
        <li key={meaning} className="flex items-center gap-1.5">
          <span
            className={clsx(
              "grid size-6 place-items-center rounded-md text-xs font-medium",
              color,
              /\d/.test(sign) && "text-ink",
            )}
          >
            {sign}
          </span>
          {meaning}
        </li>
      ))}
    </ul>
  );
}
