import { useRef, useState } from "react";
import { saveLessonPlace } from "@/lib/client/practice-calls";
import type { Lesson } from "@/lib/domain/practice/session";
import type { SessionView } from "@/lib/domain/practice/views";
import { unawaited } from "../use-practice";

export type LessonPlace = Omit<Lesson, "streak">;
export type MovePlace = (change: Partial<LessonPlace>) => void;

const IN_A_SET: LessonPlace = { stage: "exercises", demoStep: 0, demoDone: false };

/** Where the learner is in a lesson. The server keeps it too, for a reload. */
export function useLessonPlace({ id, lesson }: SessionView): [LessonPlace, MovePlace] {
  const [place, setPlace] = useState<LessonPlace>(lesson ?? IN_A_SET);
  // Saves go in turn, so that an earlier place never lands on top of a later one.
  const saving = useRef(Promise.resolve());

  function move(change: Partial<LessonPlace>): void {
    const next = { ...place, ...change };
    const save = (): Promise<void> => saveLessonPlace(id, next);
    setPlace(next);
    saving.current = saving.current.then(save, save);
    unawaited(saving.current);
  }

  return [place, move];
}
