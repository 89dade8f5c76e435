import { BookOpenText } from "lucide-react";
import type { ReactNode } from "react";
import { Badge } from "@/components/ui/badge";
import { ButtonLink } from "@/components/ui/button";
import { Card } from "@/components/ui/card";
import { ListTable } from "@/components/ui/list-table";
import { gradeName } from "@/lib/domain/course/grades";
import { SUBJECT_NAMES } from "@/lib/domain/course/subjects";
import type { SkillReport } from "@/lib/domain/reports/help-report";
import { answersLink, renderingLink } from "@/lib/domain/reports/links";
import { cellText } from "@/lib/domain/reports/mastery";
import { skillName } from "@/lib/domain/reports/words";
import { AssignButton } from "./assign-button";
import { CellMark } from "./mastery-table";
import { CommonMistake, LatestMistake } from "./mistakes";
import { QuietLink } from "./name-link";
import { ReportBar } from "./report-bar";

export function SkillView({
  report,
  mayRender,
}: {
  report: SkillReport;
  mayRender: boolean;
}): ReactNode {
  const { skill, standards, rows, common, latest } = report;
  const learning = rows.filter(({ cell }) => cell.status === "stuck" || cell.status === "learning");
  const unassigned = learning.filter(({ assigned }) => !assigned).map(({ id }) => id);
  return (
    <div className="space-y-4">
      <ReportBar
        actions={
          <>
            {unassigned.length > 0 && (
              <AssignButton skillId={skill.id} learnerIds={unassigned}>
                Assign to {unassigned.length} still learning
              </AssignButton>
            )}
            {mayRender && (
              <ButtonLink href={renderingLink(skill.id)} variant="secondary" size="sm">
                <BookOpenText /> See the lesson
              </ButtonLink>
            )}
          </>
        }
      >
        <div>
          <h2 className="text-xl">{skillName(skill)}</h2>
          <p className="text-sm text-muted">
            {[`${gradeName(skill.grade)} ${SUBJECT_NAMES[skill.subject]}`, ...standards].join(
              " · ",
            )}
          </p>
        </div>
      </ReportBar>
      <CommonMistake common={common} />
      <Card flush>
        <ListTable
          caption={`Each learner in ${skill.name}`}
          headings={["Learner", "Level", "Right", "Latest wrong answer"]}
        >
          {rows.map(({ id, name, cell, assigned }) => (
            <tr key={id}>
              <th scope="row" className="whitespace-nowrap">
                <QuietLink href={answersLink(id, { skillId: skill.id })}>{name}</QuietLink>
                {assigned && (
                  <Badge tone="success" className="ml-2">
                    Assigned
                  </Badge>
                )}
              </th>
              <td className="whitespace-nowrap">
                <CellMark cell={cell} /> <span className="ml-1">{cellText(cell, "skill")}</span>
              </td>
              <td className="whitespace-nowrap">
                {cell.firstTries > 0 ? `${cell.firstTriesRight} of ${cell.firstTries}` : "–"}
              </td>
              <td className="text-sm sm:w-1/2 sm:min-w-72">
                {cell.firstTries > 0 && (
                  <LatestMistake answer={latest.find(({ learnerId }) => learnerId === id)} />
                )}
              </td>
            </tr>
          ))}
        </ListTable>
      </Card>
    </div>
  );
}
