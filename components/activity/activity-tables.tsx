import type { ReactNode } from "react";
import { Badge } from "@/components/ui/badge";
import { Card } from "@/components/ui/card";
import { EmptyState } from "@/components/ui/empty-state";
import { Stat } from "@/components/ui/stat";
import { Table, TableHead } from "@/components/ui/table";
import type { ActivityRow, DailyTotal } from "@/lib/domain/activity/activity";
import { gradeShortName } from "@/lib/domain/course/grades";
import { SUBJECT_NAMES } from "@/lib/domain/course/subjects";
import { longDay } from "@/lib/domain/home/words";
import { sumOf } from "@/lib/domain/sum-of";
import { clockTime } from "@/lib/domain/support/support";

const SESSION_NAMES = {
  learning: "Learning",
  proficiency: "Proficiency",
  afficiency: "Afficiency",
};

function duration(seconds: number): string {
  if (seconds < 3600) return `${Math.floor(seconds / 60)} min ${seconds % 60} s`;
  return `${Math.floor(seconds / 3600)} h ${Math.floor(seconds / 60) % 60} min`;
}

interface ActivityCardProps {
  caption: string;
  headings: string[];
  sessions: number;
  seconds: number;
  children: ReactNode;
}

function ActivityCard({
  caption,
  headings,
  sessions,
  seconds,
  children,
}: ActivityCardProps): ReactNode {
  if (sessions === 0)
    return <EmptyState title="No activity in these days">Try a wider range of dates.</EmptyState>;
  return (
    <Card flush>
      <dl className="flex flex-wrap gap-x-12 gap-y-3 border-b p-5 sm:px-6">
        <Stat label="Sessions">{sessions.toLocaleString("en-US")}</Stat>
        <Stat label="Time worked">{duration(seconds)}</Stat>
      </dl>
      <Table caption={caption} className="whitespace-nowrap">
        <TableHead headings={headings} />
        <tbody>{children}</tbody>
      </Table>
    </Card>
  );
}

/** `shown` is the page of `rows` to list; the totals are of them all. */
export function SessionTable({
  rows,
  shown,
}: {
  rows: ActivityRow[];
  shown: ActivityRow[];
}): ReactNode {
  return (
    <ActivityCard
      caption="Sessions"
      headings={["Started", "Duration", "Grade", "Section", "Session", "Skill", "Score", "Points"]}
      sessions={rows.length}
      seconds={sumOf(rows, (row) => row.seconds)}
    >
      {shown.map((row) => (
        <tr key={row.id} data-subject={row.subject}>
          <th scope="row">
            {longDay(row.localStart.slice(0, 10))}, {clockTime(row.localStart.slice(11))}
          </th>
          <td>{duration(row.seconds)}</td>
          <td>{gradeShortName(row.grade)}</td>
          <td>
            <Badge tone="accent">{SUBJECT_NAMES[row.subject]}</Badge>
          </td>
          <td>
            {SESSION_NAMES[row.kind]}{" "}
            {row.atCenter && <Badge tone="warning">Learning Center</Badge>}
          </td>
          <td className="min-w-48 whitespace-normal">
            {row.skillName ?? <span className="text-muted">Mixed</span>}
          </td>
          <td>
            {row.startScore.toFixed(2)} →{" "}
            {row.endScore?.toFixed(2) ?? <span className="text-muted">unfinished</span>}
          </td>
          <td>{row.points.toFixed(2)}</td>
        </tr>
      ))}
    </ActivityCard>
  );
}

export function DailyTotalsTable({ totals }: { totals: DailyTotal[] }): ReactNode {
  return (
    <ActivityCard
      caption="Daily totals"
      headings={["Day", "Active users", "Sessions", "Time worked", "Time per user"]}
      sessions={sumOf(totals, (day) => day.sessions)}
      seconds={sumOf(totals, (day) => day.seconds)}
    >
      {totals.map(({ day, users, sessions, seconds }) => (
        <tr key={day}>
          <th scope="row">{longDay(day)}</th>
          <td>{users}</td>
          <td>{sessions}</td>
          <td>{duration(seconds)}</td>
          <td>{duration(Math.round(seconds / users))}</td>
        </tr>
      ))}
    </ActivityCard>
  );
}
