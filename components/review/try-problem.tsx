"use client";

import { type ReactNode, useState } from "react";
import { Markdown } from "@/components/problems/markdown";
import { ProblemView } from "@/components/problems/problem-view";
import { Button } from "@/components/ui/button";
import { Notice } from "@/components/ui/notice";
import { toast } from "@/components/ui/toast";
import { emptyResponse } from "@/lib/domain/problems/completeness";
import type { ProblemPreview } from "@/lib/domain/problems/preview";
import type { ProblemResponse, Verdict } from "@/lib/domain/problems/prompt";

interface TryProblemProps {
  preview: ProblemPreview;
  grade: number;
  /** Shows the button that fills in the right answer. */
  offerKey: boolean;
  mark: (response: ProblemResponse) => Promise<{ verdict: Verdict }>;
}

/** A problem that staff can answer as often as they like. Nothing is stored. */
export function TryProblem({ preview, grade, offerKey, mark }: TryProblemProps): ReactNode {
  const [response, setResponse] = useState(() => emptyResponse(preview.prompt));
  const [verdict, setVerdict] = useState<Verdict | null>(null);
  const [showHints, setShowHints] = useState(false);
  const [checking, setChecking] = useState(false);

  function change(next: ProblemResponse): void {
    setResponse(next);
    setVerdict(null);
  }

  async function check(): Promise<void> {
    setChecking(true);
    try {
      setVerdict((await mark(response)).verdict);
    } catch (error) {
      toast((error as Error).message, "danger");
    }
    setChecking(false);
  }

  return (
    <div className="space-y-4 [--pane-height:26rem]">
      <ProblemView
        quiet
        prompt={preview.prompt}
        grade={grade}
        response={response}
        onChange={change}
        onSubmit={check}
        feedback={verdict && "parts" in verdict ? verdict.parts : undefined}
      />
      {verdict && <VerdictNotice verdict={verdict} why={preview.why} />}
      {showHints &&
        preview.hints.map((hint, index) => (
          <Notice key={index} title={`Hint ${index + 1} of ${preview.hints.length}`}>
            <Markdown text={hint} />
          </Notice>
        ))}
      <div className="flex flex-wrap justify-end gap-2 print:hidden">
        {preview.hints.length > 0 && (
          <Button
            size="sm"
            variant="ghost"
            aria-expanded={showHints}
            onClick={() => setShowHints(!showHints)}
          >
            {showHints ? "Hide Hints" : "Show All Hints"}
          </Button>
        )}
        {offerKey && (
          <Button size="sm" variant="secondary" onClick={() => change(preview.answer)}>
            Set Correct Answer
          </Button>
        )}
        <Button size="sm" loading={checking} onClick={check}>
          Check Answer
        </Button>
      </div>
    </div>
  );
}

function VerdictNotice({ verdict, why }: { verdict: Verdict; why: string }): ReactNode {
  if ("message" in verdict) return <Notice tone="warning">{verdict.message}</Notice>;
  const right = verdict.status === "right";
  const lines = right ? [why] : verdict.parts.flatMap((part) => part.reasons);
  return (
    <Notice
      tone={right ? "success" : "danger"}
      title={right ? "Correct!" : "Incorrect. Try Again."}
    >
      <Markdown text={lines.join("\n")} />
    </Notice>
  );
}
