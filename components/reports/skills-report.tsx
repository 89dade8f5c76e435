import { ChevronDown, ToggleRight } from "lucide-react";
import type { ReactNode } from "react";
import { skillManagementLink } from "@/components/skills/skill-management-link";
import { Button, ButtonLink } from "@/components/ui/button";
import { Card } from "@/components/ui/card";
import { Dropdown, DropdownLink } from "@/components/ui/dropdown";
import { EmptyState } from "@/components/ui/empty-state";
import { LinkTabs } from "@/components/ui/link-tabs";
import { Table, TableHead } from "@/components/ui/table";
import { countOf } from "@/lib/domain/classes/names";
import { gradeName } from "@/lib/domain/course/grades";
import { SUBJECT_NAMES, SUBJECTS } from "@/lib/domain/course/subjects";
import { classSkillLink, gridFields, gridLink, withQuery } from "@/lib/domain/reports/links";
import {
  type Column,
  columnCells,
  countStatus,
  type MasteryGrid,
} from "@/lib/domain/reports/mastery";
import { accuracyOf, percentOrDash } from "@/lib/domain/reports/words";
import { sumOf } from "@/lib/domain/sum-of";
import { MasteryTable } from "./mastery-table";
import { QuietLink } from "./name-link";
import { ReportBar } from "./report-bar";

interface SkillsReportProps {
  classId: string;
  grid: MasteryGrid;
  mayManageSkills: boolean;
}

export function SkillsReport({ classId, grid, mayManageSkills }: SkillsReportProps): ReactNode {
  const { subject, grade, chapter, unit } = grid;
  const byStandard = unit === "standard";
  const title = `${gradeName(grade)} ${byStandard ? "Common Core standards" : SUBJECT_NAMES[subject]}${chapter ? `, chapter ${chapter}` : ""}`;
  const views = [
    ...SUBJECTS.map((each) => ({
      href: gridLink(classId, { subject: each, grade }),
      label: SUBJECT_NAMES[each],
      current: each === subject && !byStandard,
    })),
    {
      href: gridLink(classId, { grade, byStandard: true }),
      label: "Standards",
      current: byStandard,
    },
  ];
  const columnHref = ({ id }: Column): string =>
    ({
      skill: classSkillLink(classId, id),
      chapter: gridLink(classId, { subject, grade, chapter: Number(id) }),
      standard: `#${id}`,
    })[unit];

  return (
    <div className="space-y-4" data-landscape>
      <ReportBar
        csv={withQuery(
          `/classreports/${classId}/skills`,
          gridFields({ subject, grade, chapter, byStandard }),
        )}
        actions={
          mayManageSkills && (
            <ButtonLink href={skillManagementLink({ classId }, grid)} variant="secondary" size="sm">
              <ToggleRight /> Manage skills
            </ButtonLink>
          )
        }
      >
        <div data-subject={byStandard ? undefined : subject}>
          <LinkTabs label="View" tabs={views} />
        </div>
        <Dropdown
          trigger={
            <Button variant="secondary" size="sm">
              {gradeName(grade)} <ChevronDown />
            </Button>
          }
        >
          {grid.grades.map((each) => (
            <DropdownLink
              key={each.grade}
              href={gridLink(classId, { subject, grade: each.grade, byStandard })}
              current={each.grade === grade}
            >
              <span className="flex-1">{gradeName(each.grade)}</span>
              {each.learners > 0 && (
                <span className="text-sm text-muted">{countOf(each.learners, "learner")}</span>
              )}
            </DropdownLink>
          ))}
        </Dropdown>
      </ReportBar>
      <div className="flex flex-wrap items-baseline gap-x-4">
        <h2 className="text-xl">{title}</h2>
        <p className="text-sm text-muted print:hidden">
          {unit === "skill" &&
            "Choose a column for the whole class’s answers, or a square for one learner’s. "}
          {unit === "chapter" && "Choose a chapter to see its words."}
          {chapter && (
            <QuietLink href={gridLink(classId, { subject, grade })}>All chapters</QuietLink>
          )}
        </p>
      </div>
      {grid.columns.length === 0 ? (
        <Card>
          <EmptyState as="h3" title="This grade has no course yet">
            Choose another grade.
          </EmptyState>
        </Card>
      ) : (
        <>
          <MasteryTable grid={grid} caption={title} columnHref={columnHref} />
          {byStandard && <StandardsTable classId={classId} grid={grid} />}
        </>
      )}
    </div>
  );
}

function StandardsTable({ classId, grid }: Omit<SkillsReportProps, "mayManageSkills">): ReactNode {
  return (
    <Card flush>
      <Table caption="The class by standard">
        <TableHead
          headings={[
            "Standard",
            "Taught by",
            "Proficient",
            "Learning",
            "Stuck",
            "Not started",
            "Right",
          ]}
        />
        <tbody>
          {grid.columns.map(({ id, skills }, index) => {
            const cells = columnCells(grid, index);
            const sum = (field: "firstTries" | "firstTriesRight"): number =>
              sumOf(cells, (cell) => cell[field]);
            return (
              <tr key={id} id={id} className="target:bg-sun-50">
                <th scope="row" className="font-semibold">
                  {id}
                </th>
                <td className="min-w-64">
                  {skills.map((skill) => (
                    <QuietLink
                      key={skill.id}
                      href={classSkillLink(classId, skill.id)}
                      className="block w-fit py-0.5"
                    >
                      {skill.name}
                    </QuietLink>
                  ))}
                </td>
                {(["proficient", "learning", "stuck", "notStarted"] as const).map((status) => (
                  <td key={status}>{countStatus(cells, status)}</td>
                ))}
                <td>
                  {percentOrDash(
                    accuracyOf({
                      firstTries: sum("firstTries"),
                      firstTriesRight: sum("firstTriesRight"),
                    }),
                  )}
                </td>
              </tr>
            );
          })}
        </tbody>
      </Table>
    </Card>
  );
}
