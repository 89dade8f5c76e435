import { useEffect } from "react";
import { isSpeaking, type Speech, speak, stopSpeaking } from "@/lib/client/speech";

/** Speaks by itself when what there is to say changes, and stops when the component leaves. */
export function useNarration(speeches: Speech[]): void {
  const script = JSON.stringify(speeches);
  useEffect(() => {
    const lines = JSON.parse(script) as Speech[];
    if (lines.length === 0) return;
    // A browser that wants a tap first stays silent, and the speaker buttons are there for that.
    void speak(lines);
    return () => {
      if (isSpeaking(lines)) stopSpeaking();
    };
  }, [script]);
}
