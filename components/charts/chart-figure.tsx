import clsx from "clsx";
import type { ReactNode } from "react";
import { Card } from "@/components/ui/card";
import { Table } from "@/components/ui/table";
import type { DrawnChart } from "@/lib/domain/charts/chart";

/** The drawing is the server's own, with all its text escaped. Inline, it gets the page's font. */
function Drawing({ svg, className }: { svg: string; className?: string | false }): ReactNode {
  return (
    <div
      className={clsx("*:h-auto *:w-full", className)}
      dangerouslySetInnerHTML={{ __html: svg }}
    />
  );
}

export function ChartFigure({ chart }: { chart: DrawnChart }): ReactNode {
  const { title, summary, table, svg, narrowSvg } = chart;
  return (
    <div>
      <p className="mb-4 text-muted">{summary}</p>
      <Drawing svg={svg} className={narrowSvg && "max-sm:hidden"} />
      {narrowSvg && <Drawing svg={narrowSvg} className="sm:hidden" />}
      <details className="mt-2">
        <summary className="w-fit link py-3 text-sm">Show as a table</summary>
        <Table caption={title} className="rounded-xl border">
          <thead>
            <tr>
              {table.columns.map((column) => (
                <th key={column}>{column}</th>
              ))}
            </tr>
          </thead>
          <tbody>
            {table.rows.map(([heading, ...cells], row) => (
              <tr key={row}>
                <th scope="row">{heading}</th>
                {cells.map((cell, column) => (
                  <td key={column}>{cell}</td>
                ))}
              </tr>
            ))}
          </tbody>
        </Table>
      </details>
    </div>
  );
}

export function ChartCard({ chart }: { chart: DrawnChart }): ReactNode {
  return (
    <Card as="section">
      <h2 className="mb-1 text-xl">{chart.title}</h2>
      <ChartFigure chart={chart} />
    </Card>
  );
}
