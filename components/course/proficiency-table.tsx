import type { ReactNode } from "react";
import { Card } from "@/components/ui/card";
import { PageLink } from "@/components/ui/page-link";
import { Table } from "@/components/ui/table";
import { practiceLink } from "@/lib/domain/practice/links";
import type { CourseCard, SkillRow } from "@/lib/domain/scoring/overviews";
import { LevelBadge } from "./level-badge";

const FIGURES: { heading: string; show: (skill: SkillRow) => string }[] = [
  {
    heading: "Accuracy",
    show: (skill) => (skill.answered ? `${(100 * skill.accuracy).toFixed(2)}%` : "–"),
  },
  {
    heading: "Average time",
    show: (skill) => (skill.answered ? `${Math.round(skill.meanSeconds)} s` : "–"),
  },
  { heading: "Time allowed", show: (skill) => `${skill.allowedSeconds} s` },
  { heading: "Weight", show: (skill) => `${(100 * skill.weight).toFixed(2)}%` },
  { heading: "Points to gain", show: (skill) => skill.improveFactor.toFixed(2) },
];

interface ProficiencyTableProps {
  card: CourseCard;
  skills: SkillRow[];
  /** Whether each skill leads to its lesson. */
  linked: boolean;
}

export function ProficiencyTable({
  card: { subject, grade },
  skills,
  linked,
}: ProficiencyTableProps): ReactNode {
  return (
    <Card flush>
      <Table caption="Proficiency by skill">
        <thead>
          <tr>
            <th scope="col" className="w-12 max-sm:hidden">
              No.
            </th>
            <th scope="col" className="min-w-44">
              Skill
            </th>
            <th scope="col">Level</th>
            {FIGURES.map(({ heading }) => (
              <th key={heading} scope="col" className="text-right whitespace-nowrap">
                {heading}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {skills.map((skill) => (
            <tr key={skill.id}>
              <td className="text-muted max-sm:hidden">{skill.seq}</td>
              <th scope="row" className="py-0.5 font-medium">
                {linked ? (
                  <PageLink
                    href={practiceLink({ kind: "learning", subject, grade, skillId: skill.id })}
                    className="flex min-h-11 items-center rounded-lg text-accent-700 hover:underline"
                  >
                    {skill.name}
                  </PageLink>
                ) : (
                  skill.name
                )}
              </th>
              <td>
                <LevelBadge skill={skill} subject={subject} />
              </td>
              {FIGURES.map(({ heading, show }) => (
                <td key={heading} className="text-right">
                  {show(skill)}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </Table>
      <p className="border-t px-4 py-3 text-sm text-muted sm:px-6">
        Accuracy and average time come from a skill’s last five proficiency or afficiency answers,
        and newer ones count more. Weight is the skill’s share of the score.
      </p>
    </Card>
  );
}
