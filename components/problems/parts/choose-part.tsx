import clsx from "clsx";
import { Check, ChevronDown } from "lucide-react";
import { type ReactNode, useId, useState } from "react";
import { IconButton } from "@/components/ui/button";
import { speak, useIsSpeaking } from "@/lib/client/speech";
import type { ChoosePrompt, ShownFace } from "@/lib/domain/problems/prompt";
import { Face } from "../face";
import { useReader } from "../grade-context";
import { CORNER_BADGE, MarkBadge, markLook, markOf, SPEAKING_LOOK } from "../marks";
import { faceSpeech } from "../narration";
import { ReadAloud } from "../speak-button";
import { type PartProps, toggled } from "./part-props";

type Layout = "cards" | "words" | "lines";

const LONGEST_LETTERS = 2;
const LONGEST_WORDS = 18;
const LONGEST_FOLDED_TEXT = 80;

const LAYOUTS: Record<Layout, string> = {
  cards: "grid-cols-[repeat(auto-fit,minmax(6rem,1fr))]",
  words: "@md:grid-cols-2",
  lines: "",
};

function layoutOf(options: ShownFace[]): Layout {
  if (options.some((option) => option.text.length > LONGEST_WORDS)) return "lines";
  const toLookAt = options.every(({ picture, text }) => picture ?? text.length <= LONGEST_LETTERS);
  return toLookAt ? "cards" : "words";
}

/** The opening words, without a formatting mark left open. */
function folded(text: string): string {
  const opening = text.slice(0, LONGEST_FOLDED_TEXT).replace(/\s+\S*$/, "");
  return `${opening.replace(/[*~]/g, "")}…`;
}

export function ChoosePart(props: PartProps<ChoosePrompt>): ReactNode {
  const name = useId();
  const { options } = props.part;
  const layout = layoutOf(options);
  return (
    <div
      className={clsx(
        "grid gap-2 @xl:gap-2.5",
        layout === "words" && options.length === 3 ? "@2xl:grid-cols-3" : LAYOUTS[layout],
        layout === "cards" && options.length === 4 && "@max-md:grid-cols-2",
      )}
    >
      {options.map((face, index) => (
        <Option key={index} {...props} {...{ face, index, name, layout }} />
      ))}
    </div>
  );
}

interface OptionProps extends PartProps<ChoosePrompt> {
  face: ShownFace;
  index: number;
  name: string;
  layout: Layout;
}

function Option(props: OptionProps): ReactNode {
  const { part, response, onChange, feedback, locked, face, index, name, layout } = props;
  const { preReader } = useReader();
  const [opened, setOpened] = useState<boolean | null>(null);
  const speech = faceSpeech(face, part.speakable);
  const speaking = useIsSpeaking(speech);
  const single = part.take === "one";
  const chosen = response.includes(index);
  const mark = markOf(feedback, index, chosen);
  const folds = part.type === "collapsible_selection" && face.text.length > LONGEST_FOLDED_TEXT;
  const open = opened ?? chosen;
  const stacked = layout === "cards";

  function choose(): void {
    onChange(single ? [index] : toggled(response, index));
    setOpened(null);
    if (preReader && !chosen) void speak(speech);
  }

  return (
    <div
      className={clsx(
        "relative flex rounded-2xl border-2 border-b-4 outline-offset-2 outline-ink transition has-[input:focus-visible]:outline-3",
        stacked ? "flex-col items-center" : "items-center",
        markLook(mark, chosen),
        !locked && !mark && !chosen && "hover:border-accent-300 hover:bg-accent-50",
        mark === "wrong" && chosen && "animate-shake",
        speaking && SPEAKING_LOOK,
      )}
    >
      <label
        data-option={index}
        className={clsx(
          "flex min-h-11 min-w-0 flex-1 items-center self-stretch",
          stacked
            ? "flex-col gap-1 px-2 pt-7 pb-2 text-center @xl:pt-3"
            : "-mt-0.5 -mb-1 gap-3 px-3.5 pt-1.5 pb-2 leading-snug @xl:py-4",
          stacked && !face.picture && "min-h-28 justify-center font-reader text-5xl",
          part.type === "vocabulary_selection" && layout === "words" && "text-[1.15em]",
          !locked && "cursor-pointer",
        )}
      >
        <span className={clsx("grid shrink-0", stacked ? "absolute top-2 left-2" : "relative")}>
          <input
            type={single ? "radio" : "checkbox"}
            name={name}
            checked={chosen}
            disabled={locked}
            onChange={choose}
            className={clsx(
              "peer size-6 cursor-[inherit] appearance-none border-2 border-line-strong bg-surface outline-none checked:border-accent-600",
              single ? "rounded-full checked:border-7" : "rounded-md checked:bg-accent-600",
            )}
          />
          {!single && (
            <Check
              strokeWidth={3.5}
              className="pointer-events-none absolute inset-1 hidden size-4 text-white peer-checked:block"
            />
          )}
        </span>
        <Face
          face={folds && !open ? { ...face, text: folded(face.text) } : face}
          pictureClass={stacked ? "size-20 @lg:size-24" : "size-14"}
        />
        <MarkBadge mark={mark} className={CORNER_BADGE} />
      </label>
      <ReadAloud
        speech={speech}
        label={`Read choice ${index + 1} aloud`}
        className={stacked ? "mb-2" : "my-1 mr-2"}
      />
      {folds && (
        <IconButton
          label={`Show all of choice ${index + 1}`}
          aria-expanded={open}
          onClick={() => setOpened(!open)}
          className="mr-1"
        >
          <ChevronDown className={clsx("transition-transform", open && "rotate-180")} />
        </IconButton>
      )}
    </div>
  );
}
