import clsx from "clsx";
import { ChevronUp } from "lucide-react";
import type { ReactNode } from "react";
import type { BlanksPrompt, LetterSlip } from "@/lib/domain/problems/prompt";
import { Face } from "../face";
import { Markdown } from "../markdown";
import { choicesSpeech, faceName, faceSpeech } from "../narration";
import { ReadAloud } from "../speak-button";
import { BlankField } from "./blank-field";
import type { PartProps } from "./part-props";
import { SentencePanel } from "./sentence-panel";

export function BlanksPart(props: PartProps<BlanksPrompt>): ReactNode {
  const { part, feedback } = props;
  const field = (index: number): ReactNode => (
    <BlankField {...props} index={index} label={`Blank ${index + 1}`} />
  );
  return (
    <>
      {part.table ? (
        <DropdownTable {...props} />
      ) : part.type === "vocabulary_spelling" ? (
        <div className="mx-auto w-full max-w-md pt-2 text-3xl">
          <BlankField {...props} wide index={0} label="Type the word" />
        </div>
      ) : (
        <SentencePanel part={part} gap={field} className="text-[1.1em]" />
      )}
      {feedback?.slips.map((slip) => (
        <Slip key={slip.blank} slip={slip} />
      ))}
      <ReadAloud speech={choicesSpeech(part)} label="Hear the choices" className="self-center">
        Hear the choices
      </ReadAloud>
    </>
  );
}

function DropdownTable(props: PartProps<BlanksPrompt>): ReactNode {
  const { table, speakable } = props.part;
  return (
    <div className="rounded-2xl border-2">
      <table className="w-full text-left">
        <thead className="font-sans text-sm text-muted">
          <tr className="*:bg-sunken *:px-3 *:py-2 *:font-medium *:first:rounded-tl-[0.9rem] *:last:w-2/5 *:last:rounded-tr-[0.9rem] @max-sm:flex @max-sm:*:grow @max-sm:*:last:text-right">
            {table?.columns.map((column) => (
              <th key={column} scope="col">
                <Markdown inline text={column} />
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {table?.rows.map((row, index) => (
            <tr key={index} className="border-t *:px-3 *:py-1.5 @max-sm:grid @max-sm:py-1">
              <th scope="row" className="font-normal">
                <span className="flex items-center gap-3">
                  <ReadAloud
                    speech={faceSpeech(row, speakable)}
                    label={`Read row ${index + 1} aloud`}
                  />
                  <Face face={row} />
                </span>
              </th>
              <td className="min-w-36">
                <BlankField {...props} wide index={index} label={faceName(row)} />
              </td>
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

/** What was typed, with a pointer under the first letter that went wrong. */
function Slip({ slip }: { slip: LetterSlip }): ReactNode {
  const letters = slip.typed.split("");
  if (slip.index >= letters.length) letters.push("?");
  return (
    <p
      role="img"
      aria-label={`You typed ${slip.typed}. Check letter ${slip.index + 1}.`}
      className="flex flex-wrap justify-center gap-x-0.5 gap-y-5 pb-4 font-reader text-2xl"
    >
      {letters.map((letter, index) => (
        <span
          key={index}
          className={clsx(
            "relative min-w-6 rounded-lg border-2 px-0.5 text-center",
            index === slip.index
              ? "border-danger-500 bg-danger-50 font-bold text-danger-700"
              : "border-transparent",
          )}
        >
          {letter}
          {index === slip.index && (
            <ChevronUp
              strokeWidth={3}
              className="absolute top-full left-1/2 size-5 -translate-x-1/2"
            />
          )}
        </span>
      ))}
    </p>
  );
}
