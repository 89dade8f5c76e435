import type { ReactNode } from "react";
import { Badge } from "@/components/ui/badge";
import { ButtonLink } from "@/components/ui/button";
import { Card } from "@/components/ui/card";
import { ListTable } from "@/components/ui/list-table";
import { Stat } from "@/components/ui/stat";
import { classLink } from "@/lib/domain/classes/links";
import { gradeName, gradeShortName } from "@/lib/domain/course/grades";
import { type Subject, SUBJECT_NAMES, SUBJECTS } from "@/lib/domain/course/subjects";
import { inboxLink, planLink } from "@/lib/domain/placement/links";
import { isFinished, openTestOf } from "@/lib/domain/placement/views";
import { percent, READING_THE_FIGURES, standingText } from "@/lib/domain/placement/words";
import { PLACEMENT_STATUSES, type PlacementLine } from "@/lib/domain/reports/placement-report";
import { PLACEMENT_NAMES } from "@/lib/domain/reports/words";
import { NameLink, QuietLink } from "./name-link";
import { ReportBar } from "./report-bar";

const TONES = { notStarted: "neutral", testing: "warning", placed: "success" } as const;

export function PlacementView({
  classId,
  lines,
}: {
  classId: string;
  lines: PlacementLine[];
}): ReactNode {
  return (
    <div className="space-y-4">
      <ReportBar
        csv={`/classreports/${classId}/placement`}
        actions={
          <ButtonLink href={classLink(classId, "learners")} variant="secondary" size="sm">
            Place or retest
          </ButtonLink>
        }
      >
        <h2 className="text-xl">Placement</h2>
      </ReportBar>
      <Card>
        <dl className="grid grid-cols-3 gap-4">
          {PLACEMENT_STATUSES.map((status) => (
            <Stat key={status} label={PLACEMENT_NAMES[status]}>
              {lines.filter((line) => line.status === status).length}
            </Stat>
          ))}
        </dl>
      </Card>
      <Card flush>
        <ListTable
          caption="Each learner’s placement"
          headings={["Learner", "Status", SUBJECT_NAMES.la, SUBJECT_NAMES.voc, "Plan"]}
        >
          {lines.map((line) => (
            <tr key={line.id} className="whitespace-nowrap">
              <th scope="row">
                <NameLink id={line.id} name={line.name} />
              </th>
              <td>
                <Badge tone={TONES[line.status]}>{PLACEMENT_NAMES[line.status]}</Badge>
              </td>
              {SUBJECTS.map((subject) => (
                <td key={subject}>
                  <SubjectResult line={line} subject={subject} />
                </td>
              ))}
              <td>
                {(line.placed || line.status === "testing") && (
                  <QuietLink href={planLink(line.id)}>
                    Study plan<span className="sr-only"> of {line.name}</span>
                  </QuietLink>
                )}
              </td>
            </tr>
          ))}
        </ListTable>
      </Card>
      <p className="text-sm text-muted">{READING_THE_FIGURES}</p>
    </div>
  );
}

function SubjectResult({ line, subject }: { line: PlacementLine; subject: Subject }): ReactNode {
  const standing = line.standings[subject];
  const start = line.startGrades[subject];
  const open = openTestOf(standing);
  const isSettled = start !== undefined && (line.status === "placed" || isFinished(standing));
  return (
    <>
      <p>
        {isSettled ? `Started at ${gradeName(start)}` : standingText(standing)}
        {isSettled && !standing.latest && (
          <span className="text-sm text-muted">, without a test</span>
        )}
      </p>
      <ul className="text-sm text-muted">
        {standing.results.map(({ id, grade, accuracy, speed, region }) => (
          <li key={id} className="py-0.5">
            <QuietLink href={inboxLink(id)}>
              Gr {gradeShortName(grade)}: {percent(accuracy)}
            </QuietLink>{" "}
            · speed {speed.toFixed(2)} · region {region}
          </li>
        ))}
        {open && (
          <li>
            Gr {gradeShortName(open.grade)}: {open.status === "paused" ? "paused" : "under way"}
          </li>
        )}
      </ul>
    </>
  );
}
