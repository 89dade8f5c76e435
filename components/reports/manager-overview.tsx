import type { ReactNode } from "react";
import { ButtonLink } from "@/components/ui/button";
import { Card } from "@/components/ui/card";
import { ListTable } from "@/components/ui/list-table";
import { Stat } from "@/components/ui/stat";
import { classLink } from "@/lib/domain/classes/links";
import type { NextStep, Overview } from "@/lib/domain/reports/overview";
import { percentOrDash } from "@/lib/domain/reports/words";
import { QuietLink } from "./name-link";
import { OutOf } from "./week-overview";
import { Completion } from "./week-table";

export function ManagerOverview({
  overview,
  steps,
}: {
  overview: Overview;
  steps: NextStep[];
}): ReactNode {
  const { learners, practiced, finished, unplaced, classes, classCount } = overview;
  return (
    <div className="space-y-4">
      {learners > 0 && (
        <Card>
          <dl className="grid grid-cols-2 gap-4 md:grid-cols-4">
            <Stat label="Learners">{learners.toLocaleString("en-US")}</Stat>
            <Stat label="Placed">
              <OutOf part={learners - unplaced} whole={learners} />
            </Stat>
            <Stat label="Practiced this week">
              <OutOf part={practiced} whole={learners} />
            </Stat>
            <Stat label="Finished this week">
              <OutOf part={finished} whole={learners} />
            </Stat>
          </dl>
        </Card>
      )}
      {steps.length > 0 && (
        <Card as="section">
          <h2 className="text-lg">Next steps</h2>
          <ol>
            {steps.map(({ title, detail, href, action }, index) => (
              <li
                key={title}
                className="flex flex-wrap items-center gap-x-4 gap-y-2 border-t py-3 first:border-t-0 last:pb-0"
              >
                <span
                  aria-hidden
                  className="grid size-9 place-items-center rounded-full bg-primary-100 font-semibold text-primary-800"
                >
                  {index + 1}
                </span>
                <div className="min-w-0 flex-1 basis-56">
                  <h3>{title}</h3>
                  <p className="text-sm text-muted">{detail}</p>
                </div>
                <ButtonLink href={href} size="sm" variant={index === 0 ? "primary" : "secondary"}>
                  {action}
                </ButtonLink>
              </li>
            ))}
          </ol>
        </Card>
      )}
      {classes.length > 0 && (
        <Card as="section" flush>
          <div className="flex flex-wrap items-baseline justify-between gap-x-4 px-5 py-4 sm:px-6">
            <h2 className="text-lg">Classes this week</h2>
            {classCount > classes.length && (
              <QuietLink href="/classes">All {classCount} classes</QuietLink>
            )}
          </div>
          <ListTable
            caption="Each class this week"
            headings={["Class", "Learners", "Practiced", "Finished", "Average completion", "Right"]}
          >
            {classes.map((line) => (
              <tr key={line.id}>
                <th scope="row" className="min-w-48">
                  <QuietLink href={classLink(line.id)}>{line.name}</QuietLink>
                  <p className="text-sm text-muted">{line.organization}</p>
                </th>
                <td>{line.learners}</td>
                <td>{line.practiced}</td>
                <td>{line.finished}</td>
                <td>
                  {line.completion === null ? (
                    "–"
                  ) : (
                    <Completion week={{ kind: "assigned", points: line.completion }} />
                  )}
                </td>
                <td>{percentOrDash(line.accuracy)}</td>
              </tr>
            ))}
          </ListTable>
        </Card>
      )}
    </div>
  );
}
