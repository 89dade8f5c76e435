import type { ReactNode } from "react";
import { Badge } from "@/components/ui/badge";
import { Card } from "@/components/ui/card";
import { EmptyState } from "@/components/ui/empty-state";
import { Table, TableHead } from "@/components/ui/table";
import { gradeName } from "@/lib/domain/course/grades";
import { SUBJECT_NAMES } from "@/lib/domain/course/subjects";
import type { Standings } from "@/lib/domain/placement/views";
import {
  percent,
  READING_THE_FIGURES,
  recommendationText,
  speedText,
} from "@/lib/domain/placement/words";

const COLUMNS = ["Section", "Grade", "Accuracy", "Speed", "Region", "Recommendation"];

/** Each tested grade's latest result. */
export function ResultsTable({ standings }: { standings: Standings }): ReactNode {
  const results = [...standings.la.results, ...standings.voc.results];
  if (results.length === 0) {
    return (
      <Card>
        <EmptyState as="h3" title="No results yet">
          Each diagnostic test that is finished will show here.
        </EmptyState>
      </Card>
    );
  }
  return (
    <Card flush className="break-inside-avoid">
      <Table caption="Consolidated test result">
        <TableHead headings={COLUMNS} />
        <tbody className="whitespace-nowrap">
          {results.map((result) => (
            <tr key={result.id} data-subject={result.subject}>
              <th scope="row" className="font-medium">
                {SUBJECT_NAMES[result.subject]}
              </th>
              <td>{gradeName(result.grade)}</td>
              <td>{percent(result.accuracy)}</td>
              <td>{speedText(result)}</td>
              <td>{result.region}</td>
              <td>
                <Badge tone="accent">{recommendationText(result)}</Badge>
              </td>
            </tr>
          ))}
        </tbody>
      </Table>
      <p className="border-t px-4 py-3 text-sm text-muted sm:px-6">{READING_THE_FIGURES}</p>
    </Card>
  );
}
