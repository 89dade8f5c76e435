import type { ReactNode } from "react";
import { Card } from "@/components/ui/card";
import { Collapsible } from "@/components/ui/collapsible";
import { NO_CREDIT_REASONS } from "@/lib/domain/assignments/week";
import { countOf } from "@/lib/domain/classes/names";
import { gradeName } from "@/lib/domain/course/grades";
import type { Subject } from "@/lib/domain/course/subjects";
import type { Line } from "@/lib/domain/home/group-rows";
import type { ShownWeek } from "@/lib/domain/home/shown-dashboard";
import { longDay } from "@/lib/domain/home/words";
import { reviewLevelName } from "@/lib/domain/practice/levels";
import { HomeTable } from "./home-table";

const WORDS_NAMED = 3;
const SECTIONS: Record<Subject, string> = { la: "Lang Arts", voc: "Vocabulary" };
const SESSIONS = { learning: "Learning", proficiency: "Proficiency", afficiency: "Afficiency" };
const DROPPED_COLUMNS = ["Subject", "Section", "Skill", "Start Level", "Current Level", "Title"];

function range(low: number | null, high: number | null): string {
  return low === high ? `${low ?? ""}` : `${low}–${high}`;
}

const DONE = <b role="img" aria-label="Done" className="done-mark" />;

function statusOf(line: Line): ReactNode {
  const { kind, current, target, count, closedCount, sets, setsDone = 0 } = line;
  if (kind === "afficiency") {
    return (
      <>
        {current.toFixed(2)} {current >= target && !line.reason && DONE}
        {sets !== undefined && <small>{`${setsDone} of ${countOf(sets, "set")}`}</small>}
      </>
    );
  }
  if (line.reason) return null;
  if (closedCount === count) return DONE;
  return count > 1 ? `${closedCount} of ${count}` : "To do";
}

function noteOf({ reason, byTeacher, status, words }: Line): string {
  const notes = [
    byTeacher && "From your teacher",
    status === "stuck" && "Good effort. We will come back to it",
    reason && NO_CREDIT_REASONS[reason],
    words.length > WORDS_NAMED ? countOf(words.length, "word") : words.join(", "),
  ];
  return notes.filter(Boolean).join(". ");
}

function lineRow(line: Line): ReactNode {
  const { kind, title, href, centerLabel } = line;
  const level = (low: number, high: number): string =>
    kind === "afficiency" ? low.toFixed(2) : range(low, high);
  const note = noteOf(line);
  return (
    <tr key={line.id} data-subject={line.subject}>
      <td>{gradeName(line.grade)}</td>
      <td>{SECTIONS[line.subject]}</td>
      <td>
        <abbr title={SESSIONS[kind]} className="session-letter">
          {SESSIONS[kind][0]}
        </abbr>
        {kind === "learning" && href && (
          <a href={href} aria-label={`Go: ${title}`} className="go-link">
            Go
          </a>
        )}
      </td>
      <td data-label="Skill">{range(line.seq, line.lastSeq) || null}</td>
      <td data-label="From">{level(line.start, line.highestStart)}</td>
      <td data-label="To">{level(line.target, line.highestTarget)}</td>
      <td data-label="Points">{line.points.toFixed(2)}</td>
      <td>{statusOf(line)}</td>
      <th scope="row" className="row-title">
        {title}
        {centerLabel && <small className="font-medium text-danger-700">{centerLabel}</small>}
        {note && <small>{note}</small>}
      </th>
    </tr>
  );
}

interface RowTableProps {
  caption: string;
  /** A list with no name has no heading row. */
  lists: [name: string | null, rows: Line[]][];
}

function RowTable({ caption, lists }: RowTableProps): ReactNode {
  const columns = [
    ...[
      "Subject",
      "Section",
      "Session",
      "Skill",
      "Start or Current Level/Score",
      "Target Level/Score",
    ],
    ...["Points", "Status", "Title"],
  ];
  const filled = lists.filter(([, rows]) => rows.length > 0);
  return (
    <HomeTable caption={caption} columns={columns}>
      {filled.map(([name, rows]) => (
        <tbody key={name}>
          {name && (
            <tr className="bg-canvas">
              <th scope="rowgroup" colSpan={columns.length} className="font-semibold">
                {name}
              </th>
            </tr>
          )}
          {rows.map(lineRow)}
        </tbody>
      ))}
    </HomeTable>
  );
}

function DroppedTable({ caption, week }: { caption: string; week: ShownWeek }): ReactNode {
  return (
    <HomeTable caption={caption} columns={DROPPED_COLUMNS}>
      <tbody>
        {week.dropped.map(({ skillId, subject, grade, seq, start, current, title }) => (
          <tr key={skillId}>
            <td>{gradeName(grade)}</td>
            <td>{SECTIONS[subject]}</td>
            <td data-label="Skill">{seq}</td>
            <td data-label="Was">{reviewLevelName(subject, { level: start, makeUp: false })}</td>
            <td data-label="Now">{reviewLevelName(subject, { level: current, makeUp: false })}</td>
            <th scope="row" className="row-title">
              {title}
            </th>
          </tr>
        ))}
      </tbody>
    </HomeTable>
  );
}

function fold(
  title: string,
  empty: string | false,
  table: (title: string) => ReactNode,
): ReactNode {
  return (
    <Collapsible title={title} defaultOpen flush>
      {empty ? <p className="-mt-2 px-5 pb-5 text-sm text-muted sm:px-6">{empty}</p> : table(title)}
    </Collapsible>
  );
}

export function AssignmentTables({ week }: { week: ShownWeek }): ReactNode {
  const { assigned, extra, credits, notCredited, dropped } = week;
  const extraLists: RowTableProps["lists"] = [
    ["Extra Work", extra],
    ["Extra Credits", credits],
  ];
  return (
    <>
      <Card as="section" id="assignment" flush className="scroll-mt-4">
        <div className="flex flex-wrap items-baseline justify-between gap-x-4 px-5 py-4 sm:px-6">
          <h2 className="text-lg">This Week&apos;s Assignment</h2>
          <p className="text-sm text-muted">{`${longDay(week.firstDay)} to ${longDay(week.lastDay)}`}</p>
        </div>
        {assigned.length > 0 && (
          <RowTable caption="This Week's Assignment" lists={[[null, assigned]]} />
        )}
        <p className="border-t px-5 py-3 text-sm text-muted sm:px-6">
          {assigned.length > 0
            ? "L is a lesson, P is proficiency practice, and A is an afficiency review."
            : "Nothing is assigned this week. You can still practice from Courses."}
        </p>
      </Card>
      {fold(
        "Skills Dropped This Week",
        dropped.length === 0 && "None of your skills has dropped. Keep it up!",
        (caption) => (
          <DroppedTable caption={caption} week={week} />
        ),
      )}
      {fold(
        "Extra Work Credited and Assigned",
        extra.length + credits.length === 0 && "Finish your assignment, then press Start for more.",
        (caption) => (
          <RowTable caption={caption} lists={extraLists} />
        ),
      )}
      {fold(
        "Extra Work Not Credited This Week",
        notCredited.length === 0 && "Work that earns no points shows here, with the reason.",
        (caption) => (
          <RowTable caption={caption} lists={[[null, notCredited]]} />
        ),
      )}
    </>
  );
}
