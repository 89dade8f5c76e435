import { useEffect } from "react";
import { speakAfterSilence } from "@/lib/client/speech";
import { useReader } from "./grade-context";

/** Tells a pre-reader what to tap, but only one who hesitates: it would be tiresome every time. */
export function useCue(cue: string | null): void {
  const { preReader } = useReader();
  useEffect(() => {
    if (preReader && cue) return speakAfterSilence(cue);
  }, [cue, preReader]);
}
