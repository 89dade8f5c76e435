import clsx from "clsx";
import type { ReactNode } from "react";
import type { BlanksPrompt, PickPrompt, PlacePrompt } from "@/lib/domain/problems/prompt";
import { Markdown } from "../markdown";
import { sentenceSpeech } from "../narration";
import { ReadAloud } from "../speak-button";

interface SentencePanelProps {
  part: PickPrompt | BlanksPrompt | PlacePrompt;
  gap: (index: number) => ReactNode;
  className?: string;
}

/** The running text of a part, with a control in each gap. */
export function SentencePanel({ part, gap, className }: SentencePanelProps): ReactNode {
  return (
    <div className="flex items-center gap-3 rounded-2xl bg-sunken px-4 py-4 sm:px-5">
      <Markdown text={part.pieces} gap={gap} className={clsx("min-w-0 flex-1", className)} />
      <ReadAloud speech={sentenceSpeech(part)} label="Read the text aloud" />
    </div>
  );
}
