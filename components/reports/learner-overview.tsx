import { FileText } from "lucide-react";
import type { ReactNode } from "react";
import { ButtonLink } from "@/components/ui/button";
import { Card } from "@/components/ui/card";
import { EmptyState } from "@/components/ui/empty-state";
import { learnerLink } from "@/lib/domain/classes/links";
import type { AnswerRow } from "@/lib/domain/reports/answers";
import { answersLink } from "@/lib/domain/reports/links";
import type { LearnerProgress } from "@/lib/domain/reports/progress";
import type { WeekRow } from "@/lib/domain/reports/week-report";
import { concernDetail, dayName, skillName } from "@/lib/domain/reports/words";
import { AnswerTable } from "./answers-view";
import { ConcernBadge } from "./concerns";
import { QuietLink } from "./name-link";
import { RecentWeeks, SubjectSummary } from "./progress-parts";
import { ReportBar } from "./report-bar";

interface LearnerOverviewProps {
  progress: LearnerProgress;
  row: WeekRow;
  mistakes: AnswerRow[];
  timeZone: string;
  /** The other reports about them that the reader may open. */
  links: { label: string; href: string }[];
}

export function LearnerOverview({
  progress,
  row,
  mistakes,
  timeZone,
  links,
}: LearnerOverviewProps): ReactNode {
  const { learner, subjects, weeks, today } = progress;
  return (
    <div className="space-y-4">
      <ReportBar
        actions={
          <ButtonLink href={learnerLink(learner.id, "report")} variant="secondary" size="sm">
            <FileText /> Parent report
          </ButtonLink>
        }
      >
        <h2 className="text-xl">Progress</h2>
        <p className="text-sm text-muted">
          Last active: {learner.lastActive ? dayName(learner.lastActive, today) : "never"}
        </p>
      </ReportBar>
      {learner.placed ? (
        <div className="grid gap-4 lg:grid-cols-3 print:grid-cols-3">
          {subjects.map((each) => (
            <Card key={each.subject}>
              <SubjectSummary progress={each} schoolGrade={learner.schoolGrade} />
            </Card>
          ))}
          <NeedsCard row={row} />
        </div>
      ) : (
        <Card>
          <EmptyState
            as="h3"
            title="Not placed yet"
            action={
              <ButtonLink href={learnerLink(learner.id, "settings")}>
                Choose where they start
              </ButtonLink>
            }
          >
            They are offered the placement test when they sign in. Weekly work starts after that.
          </EmptyState>
        </Card>
      )}
      <nav aria-label="More reports" className="flex flex-wrap gap-2">
        {links.map(({ label, href }) => (
          <ButtonLink key={href} href={href} variant="soft" size="sm">
            {label}
          </ButtonLink>
        ))}
      </nav>
      {mistakes.length > 0 && (
        <Card flush as="section">
          <div className="flex flex-wrap items-baseline justify-between gap-x-4 px-4 py-4 sm:px-6">
            <h2 className="text-lg">Latest wrong answers</h2>
            <QuietLink href={answersLink(learner.id, { wrongOnly: true })} className="print:hidden">
              See them all
            </QuietLink>
          </div>
          <AnswerTable rows={mistakes} timeZone={timeZone} />
        </Card>
      )}
      {weeks.length > 0 && (
        <Card flush as="section" className="break-inside-avoid">
          <h2 className="px-4 py-4 text-lg sm:px-6">Recent weeks</h2>
          <RecentWeeks weeks={weeks} learner={learner} />
        </Card>
      )}
    </div>
  );
}

function NeedsCard({ row }: { row: WeekRow }): ReactNode {
  const { id, needs } = row;
  const general = (["guessing", "absent"] as const).filter((concern) => needs[concern]);
  const bySkill = (
    [
      ["stuck", needs.stuck],
      ["dropping", needs.dropped],
    ] as const
  ).filter(([, skills]) => skills.length > 0);
  return (
    <Card as="section" className="space-y-3 text-sm">
      <h3 className="text-lg">Needs help with</h3>
      {general.length + bySkill.length === 0 && (
        <p className="text-muted">Nothing just now: not stuck, dropping, guessing or absent.</p>
      )}
      {general.map((concern) => (
        <p key={concern}>
          <ConcernBadge concern={concern} />{" "}
          <span className="ml-1">{concernDetail(concern, row)}</span>
        </p>
      ))}
      {bySkill.map(([concern, skills]) => (
        <div key={concern}>
          <ConcernBadge concern={concern} />
          <ul className="mt-1 flex flex-wrap gap-x-3">
            {skills.map((skill) => (
              <li key={skill.id} className={skill.subject === "la" ? "w-full py-1" : "py-1"}>
                <QuietLink href={answersLink(id, { skillId: skill.id })} title={skillName(skill)}>
                  {skill.subject === "voc" ? `“${skill.name}”` : skill.name}
                </QuietLink>
              </li>
            ))}
          </ul>
        </div>
      ))}
    </Card>
  );
}
