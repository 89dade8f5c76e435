import clsx from "clsx";
import { Eye, EyeOff } from "lucide-react";
import { type ReactNode, useState } from "react";
import { GO_ON_CUE } from "@/components/problems/cues";
import { readingType, useReader } from "@/components/problems/grade-context";
import { ItemList } from "@/components/problems/items/item-list";
import { Markdown } from "@/components/problems/markdown";
import { itemSpeech } from "@/components/problems/narration";
import { ReadAloud } from "@/components/problems/speak-button";
import { useCue } from "@/components/problems/use-cue";
import { useNarration } from "@/components/problems/use-narration";
import { Mascot } from "@/components/ui/mascot";
import { speak } from "@/lib/client/speech";
import type { ShownDemoStep } from "@/lib/domain/problems/prompt";

/** What the teacher says, beside what is on the board. */
export function DemoStep({ step }: { step: ShownDemoStep }): ReactNode {
  const { tell, board, reveals } = step;
  const { early, preReader } = useReader();
  const hasBoard = board.length + reveals.length > 0;
  const questions = reveals.map(({ question }) => question);
  useNarration(preReader ? [tell, ...board.flatMap(itemSpeech), ...questions] : []);
  useCue(reveals.length > 0 ? `Tap the eye to hear the answer. ${GO_ON_CUE}` : GO_ON_CUE);
  return (
    <div
      className={clsx(
        "grid animate-rise grid-cols-1 items-center gap-x-8 gap-y-5",
        readingType(early),
        hasBoard
          ? "md:landscape:grid-cols-2 xl:landscape:grid-cols-[5fr_6fr]"
          : "mx-auto max-w-2xl",
      )}
    >
      <div className="flex gap-3 md:portrait:flex-row-reverse md:portrait:items-center md:landscape:flex-col">
        <div className="relative flex flex-1 items-center gap-3 rounded-3xl bg-accent-50 px-4 py-4 sm:px-6 sm:py-5 md:after:absolute md:after:size-6 md:after:rotate-45 md:after:rounded-sm md:after:bg-accent-50 md:portrait:after:-left-2.5 md:landscape:after:-bottom-2.5 md:landscape:after:left-14">
          <Markdown text={tell} className="min-w-0 flex-1 leading-relaxed xl:text-[1.1em]" />
          <ReadAloud speech={tell} label="Read this step aloud" />
        </div>
        <Mascot mood={reveals.length > 0 ? "think" : "happy"} className="size-32 max-md:hidden" />
      </div>
      {hasBoard && (
        <div className="min-w-0 space-y-3 leading-relaxed sm:text-[1.1em]">
          <ItemList items={board} />
          {reveals.map((reveal) => (
            <Reveal key={reveal.question} {...reveal} />
          ))}
        </div>
      )}
    </div>
  );
}

function Reveal({ question, answer }: ShownDemoStep["reveals"][number]): ReactNode {
  const { preReader } = useReader();
  const [open, setOpen] = useState(false);
  const Icon = open ? EyeOff : Eye;

  function toggle(): void {
    setOpen(!open);
    if (preReader && !open) void speak([answer]);
  }

  return (
    <div className="flex items-center rounded-2xl border-2 border-sun-300 bg-sun-50 text-[0.9em] leading-snug">
      <div className="min-w-0 flex-1">
        <button
          type="button"
          aria-expanded={open}
          onClick={toggle}
          className="flex min-h-13 w-full items-center justify-between gap-3 rounded-2xl px-4 py-2 text-left"
        >
          <Markdown inline text={question} />
          <span className="flex shrink-0 items-center gap-1.5 font-sans text-sm font-medium text-sun-700">
            <Icon className="size-5" /> {open ? "Hide" : "Show"}
          </span>
        </button>
        {open && (
          <Markdown text={answer} className="mx-4 animate-rise border-t border-sun-300 py-3" />
        )}
      </div>
      <ReadAloud
        speech={open ? [question, answer] : question}
        label="Read it aloud"
        className="mr-2"
      />
    </div>
  );
}
