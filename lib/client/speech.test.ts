import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { speak, speakAfterSilence } from "./speech";

const LINE_MS = 8000;
let spoken: string[];
let dialog: object | null;

beforeEach(() => {
  vi.useFakeTimers();
  [spoken, dialog] = [[], null];
  const speechSynthesis = {
    getVoices: () => [{ localService: true, lang: "en-US", name: "Samantha" }],
    speak({ text, onend }) {
      spoken.push(text);
      setTimeout(onend, LINE_MS);
    },
    cancel() {},
  };
  vi.stubGlobal("window", { speechSynthesis });
  vi.stubGlobal("speechSynthesis", speechSynthesis);
  vi.stubGlobal("document", { hidden: false, querySelector: () => dialog });
  vi.stubGlobal(
    "SpeechSynthesisUtterance",
    class {
      constructor(public text: string) {}
    },
  );
});

afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

test("a cue waits for five quiet seconds after the voice, and is said once", async () => {
  speakAfterSilence("Cue");
  void speak(["Question"]);
  await vi.advanceTimersByTimeAsync(LINE_MS + 4900);
  expect(spoken).toEqual(["Question"]);
  await vi.advanceTimersByTimeAsync(60_000);
  expect(spoken).toEqual(["Question", "Cue"]);
});

test("a cue is not said under a dialog, or after it is called off", async () => {
  dialog = {};
  const callOff = speakAfterSilence("Cue");
  await vi.advanceTimersByTimeAsync(60_000);
  dialog = null;
  callOff();
  await vi.advanceTimersByTimeAsync(60_000);
  expect(spoken).toEqual([]);
});
