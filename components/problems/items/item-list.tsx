import clsx from "clsx";
import type { ReactNode } from "react";
import type { ShownItem } from "@/lib/domain/problems/prompt";
import { Markdown } from "../markdown";
import { itemSpeech } from "../narration";
import { ReadAloud, SpeakButton } from "../speak-button";
import { PictureRow } from "./picture-row";

// Text this short is a letter or a word to look at closely.
const LONGEST_DISPLAY_TEXT = 16;

interface ItemListProps {
  items: ShownItem[];
  /** The option being tried in a dynamic sentence. */
  trying?: string;
}

/** Everything to look at or listen to but passages, which have a pane of their own. */
export function ItemList({ items, trying }: ItemListProps): ReactNode {
  const pictures = items.flatMap((item) => (item.kind === "image_zoom" ? item.pictures : []));
  const sounds = items.filter((item) => item.kind === "audio_only");
  const texts = items.filter((item) => "text" in item);
  if (pictures.length + sounds.length + texts.length === 0) return null;
  return (
    <div className="flex flex-wrap items-center justify-center gap-x-5 gap-y-3">
      <PictureRow pictures={pictures} />
      {sounds.map((item) => (
        <SpeakButton key={item.audioUrl} large speech={{ url: item.audioUrl }} label="Listen">
          Listen
        </SpeakButton>
      ))}
      {texts.map((item, index) => {
        const tried = item.kind === "dynamic_markdown" ? trying : undefined;
        const spoken = tried ? { ...item, text: item.text.replace(/_{3,}/, () => tried) } : item;
        return (
          <div
            key={index}
            className={clsx(
              "flex min-w-0 grow items-center gap-3 rounded-2xl bg-sunken px-4 py-3 sm:px-5",
              texts.length > 1 ? "basis-full" : "basis-72",
            )}
          >
            <div
              aria-live={item.kind === "dynamic_markdown" ? "polite" : undefined}
              aria-atomic
              className={clsx(
                "min-w-0 flex-1",
                item.text.length <= LONGEST_DISPLAY_TEXT && "text-center font-reader text-[1.7em]",
              )}
            >
              <Markdown
                text={item.text}
                blank={tried && <TriedOption key={tried} text={tried} />}
              />
            </div>
            <ReadAloud speech={itemSpeech(spoken)} label="Read the text aloud" />
          </div>
        );
      })}
    </div>
  );
}

function TriedOption({ text }: { text: string }): ReactNode {
  return (
    <Markdown
      inline
      text={text}
      className="animate-fade rounded-t-md border-b-2 border-accent-600 bg-accent-100 px-1 font-semibold whitespace-normal text-accent-800"
    />
  );
}
