"use client";

import clsx from "clsx";
import { type ReactNode, useEffect, useState } from "react";
import { GradeSelect } from "@/components/forms/grade-select";
import { Card } from "@/components/ui/card";
import { Select, Textarea } from "@/components/ui/field";
import { Spinner } from "@/components/ui/spinner";
import { call } from "@/lib/client/call";
import { readPrompt } from "@/lib/client/practice-replies";
import type { ProblemPreview } from "@/lib/domain/problems/preview";
import { DRAFT_EXAMPLES } from "./draft-examples";
import { TryProblem } from "./try-problem";

const TYPING_PAUSE_MS = 300;

interface Compiled {
  source: string;
  grade: number;
  preview: ProblemPreview;
}

export function DraftEditor(): ReactNode {
  const [source, setSource] = useState<string>(DRAFT_EXAMPLES["Choose one"]);
  const [grade, setGrade] = useState(4);
  // The last draft that worked stays on show while the next has a mistake in it.
  const [compiled, setCompiled] = useState<Compiled | null>(null);
  const [mistake, setMistake] = useState<string | null>(null);

  useEffect(() => {
    let current = true;
    const timer = setTimeout(async () => {
      const reply = await call("/zeus:previewProblem", { source, grade_id: grade }).catch(
        (error: Error) => ({
          problem: null,
          mistake: error.message,
        }),
      );
      if (!current) return;
      setMistake(reply.mistake);
      if (!reply.problem) return;
      const { hintItems: hints, solution } = reply.problem;
      setCompiled({
        source,
        grade,
        preview: {
          prompt: readPrompt(reply.problem),
          hints,
          why: solution.why,
          answer: solution.response,
        },
      });
    }, TYPING_PAUSE_MS);
    return () => {
      current = false;
      clearTimeout(timer);
    };
  }, [source, grade]);

  return (
    <div className="grid grid-cols-1 items-start gap-5 lg:grid-cols-[2fr_3fr]">
      <Card className="space-y-4">
        <div className="grid gap-4 sm:grid-cols-2">
          <Select label="Start from" value="" onChange={(event) => setSource(event.target.value)}>
            <option value="" disabled>
              An example…
            </option>
            {Object.entries(DRAFT_EXAMPLES).map(([name, example]) => (
              <option key={name} value={example}>
                {name}
              </option>
            ))}
          </Select>
          <GradeSelect
            label="Grade"
            value={grade}
            onChange={(event) => setGrade(Number(event.target.value))}
          />
        </div>
        <Textarea
          label="Problem (YAML or JSON)"
          rows={13}
          value={source}
          error={mistake}
          spellCheck={false}
          autoCapitalize="off"
          className="[&_textarea]:font-mono [&_textarea]:text-sm"
          onChange={(event) => setSource(event.target.value)}
        />
      </Card>
      <Card as="section" aria-label="Preview" className={clsx(mistake && "border-dashed")}>
        {mistake && compiled && (
          <p className="mb-3 text-sm text-muted">This is the last version without a mistake.</p>
        )}
        {!compiled && !mistake && <Spinner label="Making the preview" />}
        {compiled && (
          <TryProblem
            key={`${compiled.grade}${compiled.source}`}
            offerKey
            preview={compiled.preview}
            grade={compiled.grade}
            mark={(group_answer) =>
              call("/zeus:checkAnswer", {
                source: compiled.source,
                grade_id: compiled.grade,
                group_answer,
              })
            }
          />
        )}
      </Card>
    </div>
  );
}
