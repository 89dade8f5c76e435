import { ArrowLeft, ArrowRight, FastForward, Play, RotateCcw } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useReader } from "@/components/problems/grade-context";
import { useNarration } from "@/components/problems/use-narration";
import { Button, IconButton } from "@/components/ui/button";
import { Mascot } from "@/components/ui/mascot";
import type { LessonView } from "@/lib/domain/practice/views";
import { Stage } from "../stage";
import { DemoStep } from "./demo-step";
import type { LessonPlace, MovePlace } from "./use-lesson-place";

interface DemoProps {
  lesson: LessonView;
  place: LessonPlace;
  movePlace: MovePlace;
  side: ReactNode;
  onDone: () => void;
}

/** `place.demoStep` counts the full demo's steps from 1, and is 0 before the start. */
export function Demo({ lesson, place, movePlace, side, onDone }: DemoProps): ReactNode {
  const [quick, setQuick] = useState(false);
  const hasQuick = lesson.quickSteps.length > 0;
  const routeOf = (short: boolean): number[] =>
    short ? lesson.quickSteps : [...lesson.demo.keys()];
  const route = routeOf(quick);
  const number = route.indexOf(place.demoStep - 1) + 1;
  const step = lesson.demo[place.demoStep - 1];
  const atEnd = number === route.length;

  function show(wanted: number, short = quick): void {
    const steps = routeOf(short);
    setQuick(short);
    movePlace({
      demoStep: (steps[wanted - 1] ?? -1) + 1,
      demoDone: place.demoDone || wanted === steps.length,
    });
  }

  // One main button throughout, so the keyboard focus and a small finger can both stay put.
  const main = !step
    ? { label: hasQuick ? "Start Full Demo" : "Start Demo", go: () => show(1, false) }
    : atEnd
      ? { label: "Start Practice", go: onDone }
      : { label: "Next", go: () => show(number + 1) };

  const bar = (
    <div className="flex flex-wrap items-center justify-end gap-2 sm:gap-3">
      {step && (
        <div className="mr-auto flex items-center gap-0.5 sm:gap-2">
          <IconButton label="Back" variant="secondary" onClick={() => show(number - 1)}>
            <ArrowLeft />
          </IconButton>
          <span className="px-1 font-medium text-muted tabular-nums">{`${number} of ${route.length}`}</span>
          {atEnd && (
            <IconButton label="Start the demo again" onClick={() => show(0)}>
              <RotateCcw />
            </IconButton>
          )}
        </div>
      )}
      {!step && hasQuick && (
        <Button size="lg" variant="secondary" onClick={() => show(1, true)} className="max-sm:grow">
          <FastForward /> Start Quick Demo
        </Button>
      )}
      <Button size="lg" onClick={main.go} className="max-sm:grow max-sm:px-3! sm:min-w-44">
        {main.label} {step ? <ArrowRight /> : <Play className="fill-current" />}
      </Button>
    </div>
  );

  return (
    <Stage centered label="Demo" side={side} bar={bar}>
      <div aria-live="polite">
        {step ? <DemoStep key={place.demoStep} step={step} /> : <Welcome name={lesson.skillName} />}
      </div>
    </Stage>
  );
}

function Welcome({ name }: { name: string }): ReactNode {
  const { preReader } = useReader();
  useNarration(preReader ? [`Let’s learn! ${name}. Tap the green button to start.`] : []);
  return (
    <div className="flex flex-col items-center gap-2 py-8 text-center">
      <Mascot mood="happy" className="size-40" />
      <p className="font-medium text-accent-700">Let’s learn</p>
      <h2 className="max-w-2xl text-2xl sm:text-4xl">{name}</h2>
      <p className="mt-2 text-muted">First see how it works. Then it is your turn.</p>
    </div>
  );
}
