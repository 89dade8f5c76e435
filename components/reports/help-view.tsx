import type { ReactNode } from "react";
import { Card } from "@/components/ui/card";
import { EmptyState } from "@/components/ui/empty-state";
import { Mascot } from "@/components/ui/mascot";
import { Collapsible } from "@/components/ui/collapsible";
import { Table, TableHead } from "@/components/ui/table";
import { countOf } from "@/lib/domain/classes/names";
import { gradeName } from "@/lib/domain/course/grades";
import { SUBJECT_NAMES } from "@/lib/domain/course/subjects";
import type { HelpReport, TeachingGroup } from "@/lib/domain/reports/help-report";
import { answersLink, classSkillLink } from "@/lib/domain/reports/links";
import { skillName } from "@/lib/domain/reports/words";
import { AssignButton } from "./assign-button";
import { ConcernBadge, ConcernCards } from "./concerns";
import { CommonMistake, LatestMistake } from "./mistakes";
import { QuietLink } from "./name-link";
import { ReportBar } from "./report-bar";

export function HelpView({ classId, report }: { classId: string; report: HelpReport }): ReactNode {
  const { rows, groups, otherGroups } = report;
  return (
    <div className="space-y-4">
      <ReportBar csv={`/classreports/${classId}/help`}>
        <h2 className="text-xl">Who needs help</h2>
        <p className="text-sm text-muted">From this week, and what is left from last week.</p>
      </ReportBar>
      <ConcernCards rows={rows} />
      <h2 className="pt-4 text-xl">Small groups to teach</h2>
      {groups.length === 0 && (
        <Card>
          <EmptyState as="h3" title="No skill is giving trouble" art={<Mascot mood="cheer" />}>
            When learners get stuck or slip back, they are grouped here with the answers they gave.
          </EmptyState>
        </Card>
      )}
      <div className="grid gap-4 lg:grid-cols-2 print:block print:space-y-4">
        {groups.map((group) => (
          <GroupCard key={group.skill.id} classId={classId} group={group} />
        ))}
      </div>
      {otherGroups.length > 0 && (
        <Collapsible flush title={`More skills and words (${otherGroups.length})`}>
          <Table caption="More skills and words">
            <TableHead headings={["Skill or word", "Learners"]} />
            <tbody>
              {otherGroups.map(({ skill, members }) => (
                <tr key={skill.id}>
                  <th scope="row">
                    <QuietLink href={classSkillLink(classId, skill.id)}>
                      {skillName(skill)}
                    </QuietLink>
                  </th>
                  <td>{members.map(({ name, concern }) => `${name} (${concern})`).join(", ")}</td>
                </tr>
              ))}
            </tbody>
          </Table>
        </Collapsible>
      )}
    </div>
  );
}

function GroupCard({ classId, group }: { classId: string; group: TeachingGroup }): ReactNode {
  const { skill, members, common, latest, assignedIds } = group;
  const unassigned = members.map(({ id }) => id).filter((id) => !assignedIds.includes(id));
  return (
    <Card as="section" aria-label={skillName(skill)} className="break-inside-avoid space-y-3">
      <div className="flex flex-wrap items-start gap-3">
        <div className="min-w-0 flex-1 basis-56">
          <p data-subject={skill.subject} className="text-sm font-medium text-accent-700">
            {gradeName(skill.grade)} {SUBJECT_NAMES[skill.subject]} ·{" "}
            {countOf(members.length, "learner")}
          </p>
          <h3 className="text-lg">
            <QuietLink href={classSkillLink(classId, skill.id)}>{skillName(skill)}</QuietLink>
          </h3>
        </div>
        <AssignButton skillId={skill.id} learnerIds={unassigned}>
          {members.length > 1 ? "Assign to group" : "Assign"}
        </AssignButton>
      </div>
      <CommonMistake common={common} />
      <ul className="text-sm">
        {members.map(({ id, name, concern }) => (
          <li
            key={id}
            className="grid gap-x-4 gap-y-1 border-t py-2.5 first:border-t-0 last:pb-0 sm:grid-cols-[8.5rem_1fr]"
          >
            <div className="flex items-start gap-x-2 gap-y-1 sm:flex-col">
              <QuietLink href={answersLink(id, { skillId: skill.id })} className="py-0.5">
                {name}
              </QuietLink>
              <ConcernBadge concern={concern} />
            </div>
            <div className="min-w-0">
              <LatestMistake answer={latest.find(({ learnerId }) => learnerId === id)} />
            </div>
          </li>
        ))}
      </ul>
    </Card>
  );
}
