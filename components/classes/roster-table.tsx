import { KeyRound } from "lucide-react";
import type { ReactNode } from "react";
import { Badge } from "@/components/ui/badge";
import { Button } from "@/components/ui/button";
import { Checkbox } from "@/components/ui/checkbox";
import { PageLink } from "@/components/ui/page-link";
import { Table } from "@/components/ui/table";
import { TIME_ALLOWANCE_NAMES } from "@/lib/domain/access/time-allowance";
import { learnerLink } from "@/lib/domain/classes/links";
import type { ClassLearner } from "@/lib/domain/classes/views";
import { gradeName, gradeShortName } from "@/lib/domain/course/grades";
import { SUBJECT_NAMES, SUBJECTS } from "@/lib/domain/course/subjects";

interface RosterTableProps {
  learners: ClassLearner[];
  ticked: ReadonlySet<string>;
  onTick: (ticked: ReadonlySet<string>) => void;
  onResetPassword: (learner: ClassLearner) => void;
}

export function RosterTable(props: RosterTableProps): ReactNode {
  const { learners, ticked, onTick, onResetPassword } = props;
  const tick = (ids: string[], on: boolean): void =>
    onTick(new Set(on ? [...ticked, ...ids] : [...ticked].filter((id) => !ids.includes(id))));
  const allIds = learners.map(({ id }) => id);
  return (
    <Table caption="Learners" className="whitespace-nowrap [&_td]:py-1 [&_th]:py-1">
      <thead>
        <tr>
          <th scope="col" className="w-0 pr-0 print:hidden">
            <Checkbox
              label="Select all"
              hideLabel
              checked={allIds.every((id) => ticked.has(id))}
              onChange={(event) => tick(allIds, event.target.checked)}
            />
          </th>
          {["Name", "Username", "Grade", ...Object.values(SUBJECT_NAMES), "Timing"].map((name) => (
            <th key={name} scope="col">
              {name}
            </th>
          ))}
          <th scope="col" className="print:hidden">
            <span className="sr-only">Password</span>
          </th>
        </tr>
      </thead>
      <tbody>
        {learners.map((learner) => (
          <tr key={learner.id} className="has-checked:bg-primary-50">
            <td className="pr-0 print:hidden">
              <Checkbox
                label={`Select ${learner.name}`}
                hideLabel
                checked={ticked.has(learner.id)}
                onChange={(event) => tick([learner.id], event.target.checked)}
              />
            </td>
            <th scope="row" className="min-w-40 wrap-anywhere whitespace-normal">
              <PageLink href={learnerLink(learner.id, "settings")} className="link">
                {learner.name}
              </PageLink>
              {learner.placementOpen && (
                <Badge tone="warning" className="ml-2">
                  Test due
                </Badge>
              )}
            </th>
            <td className="font-reader">{learner.username}</td>
            <td>{learner.schoolGrade === null ? "–" : gradeShortName(learner.schoolGrade)}</td>
            {SUBJECTS.map((subject) => {
              const { grade, weeklyMinutes } = learner.subjects[subject];
              return (
                <td key={subject}>
                  {grade === null ? <Badge>Not placed</Badge> : gradeName(grade)}{" "}
                  <span className="text-sm text-muted">· {weeklyMinutes} min</span>
                </td>
              );
            })}
            <td>{TIME_ALLOWANCE_NAMES[learner.timeAllowance]}</td>
            <td className="text-right print:hidden">
              <Button
                variant={learner.hasPassword ? "ghost" : "soft"}
                size="sm"
                onClick={() => onResetPassword(learner)}
              >
                <KeyRound /> {learner.hasPassword ? "Reset password" : "Make card"}
                <span className="sr-only"> for {learner.name}</span>
              </Button>
            </td>
          </tr>
        ))}
      </tbody>
    </Table>
  );
}
