import clsx from "clsx";
import type { KeyboardEvent, ReactNode } from "react";
import { speak } from "@/lib/client/speech";
import type { PickPrompt } from "@/lib/domain/problems/prompt";
import { useReader } from "../grade-context";
import { Markdown } from "../markdown";
import { CORNER_BADGE, MarkBadge, markLook, markOf } from "../marks";
import { type PartProps, toggled } from "./part-props";
import { SentencePanel } from "./sentence-panel";

const MOST_BIG_PIECES = 11;

export function PickPart(props: PartProps<PickPrompt>): ReactNode {
  const { part, response, onChange, feedback, locked } = props;
  const { preReader } = useReader();
  const words = part.options.every((option) => !option.includes(" "));

  const letters =
    part.options.every((option) => option.length === 1) && part.pieces.length <= MOST_BIG_PIECES;

  function pick(index: number): void {
    if (locked) return;
    const adding = !response.includes(index);
    onChange(adding && part.count === 1 ? [index] : toggled(response, index));
    if (adding && preReader && part.speakable) void speak([part.options[index] ?? ""]);
  }

  function pickByKey(event: KeyboardEvent, index: number): void {
    if (event.key !== " " && event.key !== "Enter") return;
    event.preventDefault();
    pick(index);
  }

  // Not a button, which could not wrap from line to line with the text around it.
  const choice = (index: number): ReactNode => {
    const picked = response.includes(index);
    const mark = markOf(feedback, index, picked);
    return (
      <span
        role="checkbox"
        aria-checked={picked}
        aria-disabled={locked}
        tabIndex={locked ? undefined : 0}
        data-option={index}
        onClick={() => pick(index)}
        onKeyDown={(event) => pickByKey(event, index)}
        className={clsx(
          "relative rounded-xl border-2 transition-colors select-none",
          words
            ? "my-1 inline-block min-w-[max(2.75rem,1.3em)] px-2 text-center leading-[max(2.5rem,1.4em)]"
            : // Open ends show that a phrase runs on. In a narrow column it is kept in one piece.
              "px-1.5 py-1.5 whitespace-normal @max-md:my-1 @max-md:inline-block @max-md:max-w-[92%] @max-md:px-2.5 @max-md:py-2.5 @max-md:leading-snug",
          markLook(mark, picked),
          picked && "underline decoration-2 underline-offset-4",
          !locked && "cursor-pointer",
          !locked && !picked && !mark && "hover:border-accent-300 hover:bg-accent-50",
        )}
      >
        <Markdown inline text={part.options[index] ?? ""} />
        <MarkBadge mark={mark} className={words ? CORNER_BADGE : "ml-1.5 align-[-0.2em]"} />
      </span>
    );
  };

  return (
    <>
      <SentencePanel
        part={part}
        gap={choice}
        className={clsx(
          letters ? "text-center font-reader text-[1.3em] sm:text-[2em]" : words && "text-[1.15em]",
          !words && "leading-[max(2.75rem,2.3em)]",
        )}
      />
      {part.count > 1 && !locked && (
        <p aria-live="polite" className="font-sans text-sm text-muted">
          {`${response.length} of ${part.count} chosen`}
        </p>
      )}
    </>
  );
}
