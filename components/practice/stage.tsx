import clsx from "clsx";
import { type ReactNode, useEffect, useRef } from "react";

const TONES = {
  plain: "border-line bg-surface",
  right: "border-primary-200 bg-primary-50",
  wrong: "border-danger-200 bg-danger-50",
  solution: "border-la-200 bg-la-50",
};

export type Tone = keyof typeof TONES;

interface StageProps {
  label: string;
  /** The lesson's steps, or a set's timer and level. */
  side: ReactNode;
  /** Feedback and buttons, which stay in view. */
  bar: ReactNode;
  tone?: Tone;
  centered?: boolean;
  children: ReactNode;
}

/** The work area. On a wide screen it fills the window and scrolls inside; on a phone the page does. */
export function Stage({
  label,
  side,
  bar,
  tone = "plain",
  centered,
  children,
}: StageProps): ReactNode {
  const work = useRef<HTMLElement>(null);
  // A new stage starts at its top, for the eye, the keyboard and the screen reader alike.
  useEffect(() => {
    window.scrollTo(0, 0);
    const spelling = work.current?.querySelector<HTMLElement>(
      "[data-problem-type=vocabulary_spelling] input",
    );
    (spelling ?? work.current)?.focus({ preventScroll: true });
  }, []);

  return (
    <main className="mx-auto grid w-full max-w-400 flex-1 grid-cols-1 grid-rows-[auto_1fr_auto] gap-x-4 px-3 pt-3 sm:px-5 lg:min-h-0 lg:grid-cols-[minmax(0,1fr)_14.5rem] lg:grid-rows-[minmax(0,1fr)_auto] lg:pb-3">
      <section
        ref={work}
        aria-label={label}
        tabIndex={-1}
        className="row-start-2 flex flex-col rounded-t-card border-2 border-b-0 bg-surface p-3 outline-none **:scroll-mb-40 max-sm:-mx-3 max-sm:rounded-none max-sm:border-x-0 max-sm:py-4 sm:px-6 sm:py-5 lg:[container-type:size] lg:relative lg:row-start-1 lg:overflow-y-auto lg:[--pane-height:calc(100cqh-2px)] lg:**:scroll-mb-4"
      >
        {/* Room above a short problem. Centering it would move its targets whenever its height changed. */}
        {!centered && <div className="basis-16 max-lg:hidden" />}
        <div className={clsx("shrink-0 animate-fade", centered && "lg:my-auto")}>{children}</div>
      </section>
      <div
        className={clsx(
          "bottom-0 z-10 row-start-3 border-2 px-3 py-3 transition-colors max-lg:-mx-3 max-lg:border-x-0 max-lg:border-b-0 sm:px-5 sm:max-lg:-mx-5 lg:row-start-2 lg:rounded-b-card lg:max-xl:col-span-2 lg:max-xl:rounded-tr-card [@media(min-height:30rem)]:sticky",
          TONES[tone],
        )}
      >
        {bar}
      </div>
      <aside className="row-start-1 min-w-0 lg:col-start-2 lg:overflow-y-auto xl:row-end-3">
        {side}
      </aside>
    </main>
  );
}
