"use client";

import clsx from "clsx";
import { type KeyboardEvent, type ReactNode, useState } from "react";
import { isEarlyGrade, isPreReaderGrade } from "@/lib/domain/course/grades";
import { partLetter } from "@/lib/domain/problems/problem-types";
import type {
  PartFeedback,
  Prompt,
  ProblemResponse,
  ShownItem,
} from "@/lib/domain/problems/prompt";
import { GradeContext, readingType } from "./grade-context";
import { ItemList } from "./items/item-list";
import { paneContent } from "./items/pane-content";
import { PassagePane } from "./items/passage-pane";
import { PictureRow } from "./items/picture-row";
import { openingNarration } from "./narration";
import { PartView } from "./parts/part-view";
import { useNarration } from "./use-narration";

export interface ProblemViewProps {
  prompt: Prompt;
  response: ProblemResponse;
  onChange: (response: ProblemResponse) => void;
  grade: number;
  /** One entry for each part. */
  feedback?: PartFeedback[];
  locked?: boolean;
  /** Nothing plays by itself, as on a page of many problems. */
  quiet?: boolean;
  /** Called when Enter is pressed in a field or on an option. */
  onSubmit?: () => void;
}

/** Give each problem its own `key`. An ancestor's `--pane-height` limits a passage's height. */
export function ProblemView(props: ProblemViewProps): ReactNode {
  const { prompt, response, onChange, grade, feedback, locked = false, quiet, onSubmit } = props;
  const [narration] = useState(() =>
    quiet || locked ? [] : openingNarration(prompt, isPreReaderGrade(grade)),
  );
  useNarration(narration);
  const { passages, pictures, taken } = paneContent(prompt);
  const hasPane = passages.length + pictures.length > 0;
  const besidePane = (items: ShownItem[]): ShownItem[] => items.filter((item) => item !== taken);
  const manyParts = prompt.parts.length > 1;

  function submitOnEnter(event: KeyboardEvent): void {
    if (event.key !== "Enter" || event.nativeEvent.isComposing || locked) return;
    if (!(event.target instanceof HTMLInputElement)) return;
    event.preventDefault();
    onSubmit?.();
  }

  return (
    <GradeContext value={grade}>
      <div
        data-problem-type={prompt.type}
        onKeyDown={submitOnEnter}
        className={clsx("@container", readingType(isEarlyGrade(grade)))}
      >
        <div
          className={clsx(
            "grid grid-cols-1 items-start gap-5",
            hasPane ? "@2xl:grid-cols-2 @3xl:gap-6" : !manyParts && "mx-auto max-w-3xl",
          )}
        >
          {hasPane && (
            <div className="min-w-0 @2xl:sticky @2xl:top-0">
              {pictures.length > 0 ? (
                <PictureRow
                  pictures={pictures}
                  figureClass="max-h-[var(--pane-height,75dvh)] w-xl"
                />
              ) : (
                <PassagePane passages={passages} />
              )}
            </div>
          )}
          <div className="min-w-0 space-y-4">
            <ItemList items={besidePane(prompt.items)} />
            <div
              className={clsx(
                "grid grid-cols-1 gap-x-8 gap-y-5",
                manyParts && !hasPane && "@3xl:grid-cols-2",
              )}
            >
              {prompt.parts.map((part, index) => (
                <PartView
                  key={index}
                  {...{ index, locked }}
                  part={{ ...part, items: besidePane(part.items) }}
                  label={manyParts ? `Part ${partLetter(index)}` : undefined}
                  compact={hasPane || manyParts}
                  response={response[index] ?? []}
                  feedback={feedback?.[index]}
                  onChange={(next) =>
                    onChange(
                      prompt.parts.map((_, at) => (at === index ? next : (response[at] ?? []))),
                    )
                  }
                />
              ))}
            </div>
          </div>
        </div>
      </div>
    </GradeContext>
  );
}
