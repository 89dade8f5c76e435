import { BookOpenText } from "lucide-react";
import type { ReactNode } from "react";
import { ButtonLink } from "@/components/ui/button";
import { Card } from "@/components/ui/card";
import { dayAndTime } from "@/lib/domain/placement/words";
import type { AnswerReplay } from "@/lib/domain/reports/answers";
import { answersLink, renderingLink } from "@/lib/domain/reports/links";
import { SESSION_NAMES, skillName } from "@/lib/domain/reports/words";
import { Marked } from "./mistakes";
import { ReplayedProblem } from "./replayed-problem";
import { ReportBar } from "./report-bar";

interface ReplayViewProps {
  learnerId: string;
  replay: AnswerReplay;
  timeZone: string;
  mayRender: boolean;
}

export function ReplayView({ learnerId, replay, timeZone, mayRender }: ReplayViewProps): ReactNode {
  const { skill, kind, assisted, answeredAt, steps } = replay;
  const actions = skill && (
    <>
      <ButtonLink
        href={answersLink(learnerId, { skillId: skill.id })}
        variant="secondary"
        size="sm"
      >
        All answers in this skill
      </ButtonLink>
      {mayRender && (
        <ButtonLink href={renderingLink(skill.id)} variant="secondary" size="sm">
          <BookOpenText /> See the lesson
        </ButtonLink>
      )}
    </>
  );
  return (
    <div className="space-y-4">
      <ReportBar actions={actions}>
        <div>
          <h2 className="text-xl">
            {skill ? skillName(skill) : "A skill that has left the course"}
          </h2>
          <p className="text-sm text-muted">
            {assisted ? "Assisted exercise, not scored" : SESSION_NAMES[kind]} ·{" "}
            {dayAndTime(answeredAt, timeZone)}
          </p>
        </div>
      </ReportBar>
      <Card>
        <ReplayedProblem replay={replay} />
      </Card>
      <Card as="section">
        <h3 className="mb-2 text-lg">Step by step</h3>
        <ol>
          {steps.map(({ text, right, seconds }, index) => (
            <li key={index} className="flex gap-4 border-t py-2 first:border-t-0">
              <span className="w-14 shrink-0 text-muted tabular-nums">{Math.round(seconds)} s</span>
              {right === null ? text : <Marked right={right}>{text}</Marked>}
            </li>
          ))}
        </ol>
      </Card>
    </div>
  );
}
