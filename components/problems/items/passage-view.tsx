import clsx from "clsx";
import { ChevronLeft, ChevronRight } from "lucide-react";
import { type ReactNode, useEffect, useRef, useState } from "react";
import { IconButton } from "@/components/ui/button";
import { onSpeechChange, speak } from "@/lib/client/speech";
import { useReader } from "../grade-context";
import { Markdown } from "../markdown";
import { itemSpeech, type Passage } from "../narration";
import { ReadAloud } from "../speak-button";
import { PictureRow } from "./picture-row";

const FLIP_THROTTLE_MS = 2000;

interface PassageViewProps {
  passage: Passage;
  className?: string;
}

/** A text that scrolls in its own pane, or a book whose pages turn. */
export function PassageView({ passage, className }: PassageViewProps): ReactNode {
  const { title, pages, speakable, kind } = passage;
  const { early, preReader } = useReader();
  const [place, setPlace] = useState(0);
  const [resting, setResting] = useState(false);

  const scroller = useRef<HTMLDivElement>(null);

  useEffect(() => {
    scroller.current?.scrollTo(0, 0);
  }, [place]);

  // The pages turn along with the voice.
  useEffect(
    () =>
      onSpeechChange((spoken) => {
        const index = spoken === title ? 0 : pages.findIndex((page) => page.text === spoken);
        if (index !== -1) setPlace(index);
      }),
    [pages, title],
  );

  function flip(to: number): void {
    const next = pages[to];
    if (resting || !next) return;
    setPlace(to);
    // On a phone, the top of the new page may be above the screen.
    if ((scroller.current?.getBoundingClientRect().top ?? 0) < 0)
      scroller.current?.scrollIntoView();
    setResting(true);
    setTimeout(() => setResting(false), FLIP_THROTTLE_MS);
    if (preReader && speakable) void speak([next.text]);
  }

  const flipButton = (to: number, label: string, icon: ReactNode): ReactNode => (
    <IconButton
      label={label}
      variant="accent"
      aria-disabled={resting || !pages[to]}
      onClick={() => flip(to)}
      className="transition-opacity aria-disabled:cursor-default aria-disabled:opacity-35"
    >
      {icon}
    </IconButton>
  );

  return (
    <article
      className={clsx("flex flex-col rounded-card border-2 border-line bg-canvas", className)}
    >
      <header className="flex items-center justify-between gap-3 border-b px-4 py-2.5 @3xl:px-5">
        <h2 className="text-[1.05em]">{title}</h2>
        <ReadAloud speech={itemSpeech(passage)} label="Read the passage aloud" />
      </header>
      <div
        ref={scroller}
        role="group"
        aria-label={title}
        tabIndex={0}
        className={clsx(
          "relative grid min-h-0 grid-cols-1 overflow-y-auto rounded-b-card p-4 leading-relaxed -outline-offset-3 scroll-shadow @3xl:px-5",
          early ? "@2xl:@max-3xl:text-xl" : "text-base sm:text-[1.0625rem]",
        )}
      >
        {/* The pages share one cell, so the book keeps its height and its buttons stay put. */}
        {pages.map((page, index) => (
          <div
            key={index}
            className={clsx(
              "col-start-1 row-start-1 space-y-3",
              index === place ? "animate-fade" : "invisible",
            )}
          >
            <PictureRow pictures={page.pictures} pictureClass={early ? undefined : "size-14"} />
            <Markdown text={page.text} />
          </div>
        ))}
      </div>
      {kind === "flipbook" && (
        <footer className="flex items-center justify-between border-t px-4 py-2">
          {flipButton(place - 1, "Previous page", <ChevronLeft />)}
          <span aria-live="polite" className="font-sans text-sm text-muted">
            {`Page ${place + 1} of ${pages.length}`}
          </span>
          {flipButton(place + 1, "Next page", <ChevronRight />)}
        </footer>
      )}
    </article>
  );
}
