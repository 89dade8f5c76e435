import clsx from "clsx";
import { Check, ChevronLeft, ChevronRight, Minus } from "lucide-react";
import { type ReactNode, useState } from "react";
import { IconButton } from "@/components/ui/button";

const LESSON_WINDOW = 6;

interface ProgressCirclesProps {
  /** Whether each answer so far was first-time correct. */
  marks: boolean[];
  /** The place of the problem on screen. */
  position: number;
  length: number;
  /** How many right answers pass a lesson; left out for a set. */
  streak?: number;
}

export function ProgressCircles({
  marks,
  position,
  length,
  streak,
}: ProgressCirclesProps): ReactNode {
  const [stepsBack, setStepsBack] = useState(0);
  const count = streak ? Math.max(streak + 1, position + 1) : length;
  const hidden = streak ? Math.max(0, count - LESSON_WINDOW) : 0;
  const start = hidden - stepsBack;
  const places = Array.from({ length: count - hidden }, (_, offset) => start + offset);
  const scroll = (by: number, label: string, icon: ReactNode): ReactNode =>
    hidden > 0 && (
      <IconButton
        label={label}
        onClick={() => setStepsBack(Math.min(hidden, Math.max(0, stepsBack + by)))}
        className="-mx-2"
      >
        {icon}
      </IconButton>
    );
  return (
    <div className="flex flex-wrap items-center justify-between gap-x-3 gap-y-1">
      <p className="text-sm font-medium text-muted">
        {streak
          ? `Get ${streak} out of ${streak + 1} correct`
          : `Answer ${length} ${length === 1 ? "Problem" : "Problems"}`}
      </p>
      <div className="flex items-center gap-2">
        {scroll(1, "Earlier answers", <ChevronLeft />)}
        <ol aria-label="Your progress" className="flex flex-wrap gap-0.5 md:gap-1.5">
          {places.map((place) => (
            <li key={place}>
              <Circle number={place + 1} mark={marks[place]} current={place === position} />
            </li>
          ))}
        </ol>
        {scroll(-1, "Later answers", <ChevronRight />)}
      </div>
    </div>
  );
}

interface CircleProps {
  number: number;
  mark: boolean | undefined;
  current: boolean;
}

function Circle({ number, mark, current }: CircleProps): ReactNode {
  const waiting = current ? "you are here" : "to come";
  const state = mark === undefined ? waiting : mark ? "correct" : "not counted";
  const Icon = mark ? Check : Minus;
  return (
    <span
      role="img"
      aria-label={`Problem ${number}: ${state}`}
      className={clsx(
        "grid size-5 place-items-center rounded-full md:size-7",
        mark === undefined &&
          (current ? "border-4 border-accent-600" : "border-2 border-line-strong"),
        mark === true && "animate-pop bg-primary-600 text-white",
        mark === false && "animate-pop bg-sun-300 text-sun-800",
      )}
    >
      {mark !== undefined && <Icon strokeWidth={3.5} className="size-3.5 md:size-4" />}
    </span>
  );
}
