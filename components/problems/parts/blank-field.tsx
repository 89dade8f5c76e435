import clsx from "clsx";
import { ChevronDown } from "lucide-react";
import type { ReactNode } from "react";
import { speak } from "@/lib/client/speech";
import { plainText } from "@/lib/domain/problems/plain-text";
import type { BlanksPrompt } from "@/lib/domain/problems/prompt";
import { useReader } from "../grade-context";
import { CORNER_BADGE, MarkBadge, markLook, markOf } from "../marks";
import type { PartProps } from "./part-props";

const LONGEST_TYPED_ANSWER = 100;
const NARROWEST_FIELD = 9;

interface BlankFieldProps extends PartProps<BlanksPrompt> {
  index: number;
  label: string;
  /** Fills its cell or line, instead of sitting in a sentence. */
  wide?: boolean;
}

export function BlankField(props: BlankFieldProps): ReactNode {
  const { part, response, onChange, feedback, locked, index, label, wide } = props;
  const { preReader } = useReader();
  const blank = part.blanks[index];
  const value = response[index] ?? "";
  const mark = markOf(feedback, index);
  const shared = {
    "aria-label": label,
    "aria-invalid": mark === "wrong",
    "data-blank": index,
    value,
  };
  const look = clsx(
    "min-h-11 max-w-full rounded-xl border-2 px-3 leading-normal text-ink",
    mark ? markLook(mark, true) : "border-accent-500 bg-surface",
    wide && "w-full",
  );

  function set(next: string | number | null): void {
    onChange(part.blanks.map((_, each) => (each === index ? next : (response[each] ?? null))));
  }

  function choose(options: string[], choice: number): void {
    set(choice);
    if (preReader && part.speakable) void speak([options[choice] ?? ""]);
  }

  return (
    <span className={clsx("relative", wide ? "block" : "mx-0.5 my-1 inline-block max-w-[90%]")}>
      {blank?.kind === "dropdown" ? (
        <>
          <select
            {...shared}
            disabled={locked}
            onChange={(event) => choose(blank.options, Number(event.target.value))}
            className={clsx(look, "cursor-pointer appearance-none pr-9 text-ellipsis opacity-100")}
          >
            <option value="" disabled>
              Choose…
            </option>
            {blank.options.map((option, choice) => (
              <option key={choice} value={choice}>
                {plainText(option)}
              </option>
            ))}
          </select>
          <ChevronDown className="pointer-events-none absolute top-1/2 right-2.5 size-5 -translate-y-1/2 text-accent-700" />
        </>
      ) : (
        <input
          {...shared}
          type="text"
          readOnly={locked}
          size={Math.max(NARROWEST_FIELD, String(value).length)}
          maxLength={LONGEST_TYPED_ANSWER}
          autoComplete="off"
          autoCorrect="off"
          autoCapitalize="none"
          spellCheck={false}
          data-gramm="false"
          enterKeyHint="done"
          onChange={(event) => set(event.target.value)}
          className={clsx(look, "font-reader", wide && "py-2 text-center tracking-wider")}
        />
      )}
      <MarkBadge mark={mark} className={CORNER_BADGE} />
    </span>
  );
}
