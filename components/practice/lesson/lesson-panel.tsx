import clsx from "clsx";
import {
  ArrowRight,
  BookOpen,
  Check,
  Lightbulb,
  type LucideIcon,
  Pencil,
  Presentation,
  Video,
} from "lucide-react";
import dynamic from "next/dynamic";
import { type ReactNode, useState } from "react";
import { IconButton } from "@/components/ui/button";
import type { LessonStage } from "@/lib/domain/practice/session";
import type { LessonView, ProblemState } from "@/lib/domain/practice/views";
import type { LessonPlace } from "./use-lesson-place";

const VideoDialog = dynamic(() => import("./video-dialog"), { loading: () => null });

interface LessonPanelProps {
  lesson: LessonView;
  place: LessonPlace;
  assisted: ProblemState[];
  ended: boolean;
  onChoose: (stage: LessonStage) => void;
}

interface Step {
  stage: LessonStage;
  label: string;
  Icon: LucideIcon;
  done: boolean;
}

export function LessonPanel({
  lesson,
  place,
  assisted,
  ended,
  onChoose,
}: LessonPanelProps): ReactNode {
  const [watching, setWatching] = useState(false);
  const teaching = lesson.card
    ? { label: "Word Card", Icon: BookOpen }
    : { label: "Demo 1", Icon: Presentation };
  const steps: Step[] = [
    { stage: "demo", ...teaching, done: place.demoDone },
    ...assisted.map(({ slot, status }, index) => ({
      stage: slot,
      label: `Assisted Exercise ${index + 1}`,
      Icon: Lightbulb,
      done: status !== "open",
    })),
    { stage: "exercises", label: "Exercises", Icon: Pencil, done: ended },
  ];
  return (
    <nav aria-label="Lesson" className="max-lg:pb-3 lg:p-1.5">
      <ol className="flex flex-wrap gap-1 lg:flex-col lg:gap-2">
        {steps.map(({ stage, label, Icon, done }) => {
          const current = stage === place.stage;
          const StateIcon = done ? Check : current ? ArrowRight : Icon;
          return (
            <li key={stage} className={clsx("flex items-center gap-1", current && "max-lg:flex-1")}>
              <button
                type="button"
                aria-label={done ? `${label}, completed` : label}
                aria-current={current ? "step" : undefined}
                disabled={ended}
                onClick={() => onChoose(stage)}
                className={clsx(
                  "flex min-h-11 flex-1 items-center gap-2 rounded-2xl border-2 px-1.5 text-left text-sm font-medium whitespace-nowrap transition-colors lg:min-h-13 lg:px-2",
                  current
                    ? "border-primary-500 bg-surface pr-3 shadow-card"
                    : "border-transparent text-muted enabled:hover:bg-sunken",
                )}
              >
                <span
                  className={clsx(
                    "grid size-7 shrink-0 place-items-center rounded-full lg:size-8",
                    done && "bg-primary-600 text-white",
                    !done && (current ? "bg-primary-100 text-primary-700" : "bg-neutral-200"),
                  )}
                >
                  <StateIcon className="size-4" strokeWidth={done || current ? 3 : 2} />
                </span>
                <span className={clsx(!current && "max-md:hidden")}>{label}</span>
              </button>
              {stage === "demo" && lesson.video && (
                <IconButton label="Demo Video" variant="soft" onClick={() => setWatching(true)}>
                  <Video />
                </IconButton>
              )}
            </li>
          );
        })}
      </ol>
      {watching && lesson.video && (
        <VideoDialog url={lesson.video} onClose={() => setWatching(false)} />
      )}
    </nav>
  );
}
