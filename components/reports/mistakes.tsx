import clsx from "clsx";
import { Check, X } from "lucide-react";
import type { ReactNode } from "react";
import { type AnswerLine, MISTAKE_DAYS, type SkillMistakes } from "@/lib/domain/reports/answers";
import { answerLink } from "@/lib/domain/reports/links";
import { QuietLink } from "./name-link";

export function Marked({ right, children }: { right: boolean; children: ReactNode }): ReactNode {
  const Icon = right ? Check : X;
  return (
    <div className={clsx("flex gap-1.5", right ? "text-primary-700" : "text-danger-700")}>
      <Icon
        role="img"
        aria-hidden={false}
        aria-label={right ? "Right:" : "Wrong:"}
        strokeWidth={3}
        className="mt-[0.2em] size-4 shrink-0"
      />
      <span className="min-w-0 wrap-anywhere whitespace-pre-line">{children}</span>
    </div>
  );
}

export function Question({ text }: { text: string }): ReactNode {
  return <p className="line-clamp-3 whitespace-pre-line text-muted">{text}</p>;
}

/** The answer leads to the problem as the learner saw it. */
export function GivenAnswer({ answer }: { answer: AnswerLine }): ReactNode {
  return (
    <Marked right={answer.right}>
      <QuietLink href={answerLink(answer)} className="line-clamp-4 py-0.5">
        {answer.given}
      </QuietLink>
    </Marked>
  );
}

export function LatestMistake({ answer }: { answer?: AnswerLine }): ReactNode {
  if (!answer)
    return <p className="text-muted">No wrong answer in the last {MISTAKE_DAYS} days.</p>;
  return (
    <>
      <Question text={answer.question} />
      <GivenAnswer answer={answer} />
    </>
  );
}

export function CommonMistake({ common }: Pick<SkillMistakes, "common">): ReactNode {
  if (!common) {
    return (
      <p className="rounded-2xl bg-canvas px-4 py-3 text-sm text-muted">
        No two learners gave the same wrong answer in the last {MISTAKE_DAYS} days.
      </p>
    );
  }
  return (
    <div className="space-y-1 rounded-2xl bg-sun-50 px-4 py-3 text-sm">
      <p className="font-semibold text-sun-800">
        The class’s most common mistake: {common.learners} learners
      </p>
      <p className="line-clamp-4 whitespace-pre-line">{common.question}</p>
      <GivenAnswer answer={common} />
      <Marked right>{common.key}</Marked>
      {common.reason && <p className="text-muted">{common.reason}</p>}
    </div>
  );
}
