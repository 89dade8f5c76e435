import clsx from "clsx";
import { Info } from "lucide-react";
import { type ReactNode, useId } from "react";
import { useReader } from "../grade-context";
import { ItemList } from "../items/item-list";
import { Markdown } from "../markdown";
import { reminderFor } from "../reminders";
import { ReadAloud } from "../speak-button";
import { BlanksPart } from "./blanks-part";
import { ChoosePart } from "./choose-part";
import type { PartProps } from "./part-props";
import { PickPart } from "./pick-part";
import { TilesPart } from "./tiles-part";

interface PartViewProps extends PartProps {
  index: number;
  /** “Part A”, when there are several. */
  label?: string;
  /** Smaller, to leave room for a passage or other parts. */
  compact: boolean;
}

export function PartView({ index, label, compact, ...props }: PartViewProps): ReactNode {
  const { part, response, locked } = props;
  const { early } = useReader();
  const askId = useId();
  const reminder = reminderFor(part);
  const trying = part.interaction === "choose" ? part.options[Number(response[0])] : undefined;
  return (
    <div
      role="group"
      aria-labelledby={askId}
      data-part={index}
      className={clsx(
        "@container relative flex min-w-0 flex-col",
        compact ? "gap-3" : "gap-4",
        compact && (early ? "text-xl" : "text-base"),
      )}
    >
      <div className="flex items-center gap-3">
        <ReadAloud
          speech={early && reminder ? [part.ask, reminder] : part.ask}
          label="Read the question aloud"
        />
        <h2
          id={askId}
          className={clsx(
            "leading-snug font-medium tracking-normal text-pretty whitespace-pre-line",
            compact ? "text-[1.12em]" : "text-[1.2em]",
          )}
        >
          {label && (
            <span className="mr-2 rounded-lg bg-accent-100 px-2 py-1 align-[0.1em] font-sans text-sm whitespace-nowrap text-accent-800">
              {label}
            </span>
          )}
          <Markdown inline text={part.ask} />
        </h2>
      </div>
      <ItemList items={part.items} trying={trying?.text || trying?.picture?.label} />
      <Interaction {...props} />
      {reminder && !locked && (
        <p className="flex items-center gap-2 font-sans text-sm text-muted">
          <Info className="size-4 shrink-0" />
          {reminder}
        </p>
      )}
    </div>
  );
}

function Interaction({ part, ...props }: PartProps): ReactNode {
  switch (part.interaction) {
    case "choose":
      return <ChoosePart part={part} {...props} />;
    case "pick":
      return <PickPart part={part} {...props} />;
    case "blanks":
      return <BlanksPart part={part} {...props} />;
    case "order":
    case "place":
      return <TilesPart part={part} {...props} />;
  }
}
