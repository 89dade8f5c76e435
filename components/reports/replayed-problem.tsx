"use client";

import type { ReactNode } from "react";
import { Markdown } from "@/components/problems/markdown";
import { ProblemView } from "@/components/problems/problem-view";
import { Notice } from "@/components/ui/notice";
import { Tabs } from "@/components/ui/tabs";
import type { PartFeedback, ProblemResponse } from "@/lib/domain/problems/prompt";
import type { AnswerReplay } from "@/lib/domain/reports/answers";

export function ReplayedProblem({ replay }: { replay: AnswerReplay }): ReactNode {
  const { prompt, grade, tries, key } = replay;

  function panel(
    shown: { response: ProblemResponse; feedback: PartFeedback[] },
    title: string,
    right: boolean,
  ): ReactNode {
    const told = right ? [key.why] : shown.feedback.flatMap((part) => part.reasons);
    return (
      <div className="space-y-4 [--pane-height:26rem]">
        <ProblemView
          locked
          quiet
          {...{ prompt, grade }}
          response={shown.response}
          feedback={shown.feedback}
          onChange={() => undefined}
        />
        <Notice tone={right ? "success" : "danger"} title={title}>
          <Markdown text={told.join("\n")} />
        </Notice>
      </div>
    );
  }
  const tabs = tries.map((each, index) => ({
    value: `${index}`,
    label: `Try ${index + 1}`,
    content: panel(each, each.right ? "Right" : "Wrong", each.right),
  }));
  const solution = {
    value: "key",
    label: "Right answer",
    content: panel(key, "The right answer", true),
  };
  return <Tabs label="Tries" tabs={[...tabs, solution]} />;
}
