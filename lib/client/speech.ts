import { useSyncExternalStore } from "react";
import { hasSounds, splitForSpeech, spokenText } from "@/lib/domain/problems/spoken-text";
import { call } from "./call";

/** Markdown to read aloud, or a sound from the server. */
export type Speech = string | { url: string };

const RATE = 0.9;
const SILENCE_MS = 5000;
// Apple's novelty voices are on-device and English too, and come first in the list.
const GOOD_VOICES = /natural|enhanced|premium|samantha|google|chrome os|zira|aria/i;

const listeners = new Set<() => void>();
const links = new Map<string, string>();
let playing: string | null = null;
let turn: AbortController | undefined;
// Safari lets only an element that a tap has started play later by itself, so there is one.
let player: HTMLAudioElement | undefined;

function speechKey(speech: Speech): string {
  return typeof speech === "string" ? speech : speech.url;
}

function setPlaying(key: string | null): void {
  playing = key;
  for (const listener of listeners) listener();
}

export function onSpeechChange(listener: (key: string | null) => void): () => void {
  const tell = (): void => listener(playing);
  listeners.add(tell);
  return () => listeners.delete(tell);
}

export function isSpeaking(speeches: Speech[]): boolean {
  return speeches.some((speech) => speechKey(speech) === playing);
}

/** Whether any of these is being spoken now, so that the screen can point to it. */
export function useIsSpeaking(speeches: Speech[]): boolean {
  return useSyncExternalStore(
    onSpeechChange,
    () => isSpeaking(speeches),
    () => false,
  );
}

export function stopSpeaking(): void {
  turn?.abort();
  setPlaying(null);
}

/** Speaks each in turn, in place of whatever was playing. False if the sound would not play. */
export async function speak(speeches: Speech[]): Promise<boolean> {
  turn?.abort();
  turn = new AbortController();
  const { signal } = turn;
  try {
    for (const speech of speeches) {
      setPlaying(speechKey(speech));
      await (typeof speech === "string" ? readText(speech, signal) : playUrl(speech.url, signal));
    }
    return true;
  } catch {
    return signal.aborted;
  } finally {
    if (!signal.aborted) setPlaying(null);
  }
}

/** Speaks once, when the voice has been quiet for a while. Returns a function that calls it off. */
export function speakAfterSilence(text: string): () => void {
  let timer: ReturnType<typeof setTimeout> | undefined;
  const stopWaiting = onSpeechChange(wait);

  function wait(): void {
    clearTimeout(timer);
    if (playing === null) timer = setTimeout(say, SILENCE_MS);
  }

  function say(): void {
    // The words are about the page, so it must be the thing in front of the listener.
    if (document.hidden || document.querySelector("[role=dialog]")) return wait();
    stopWaiting();
    void speak([text]);
  }

  wait();
  return () => {
    stopWaiting();
    clearTimeout(timer);
    if (playing === text) stopSpeaking();
  };
}

/** Only voices on the device: the others send a child's lesson to a third party. */
function deviceVoice(): SpeechSynthesisVoice | undefined {
  const english = (window.speechSynthesis?.getVoices() ?? []).filter(
    (voice) => voice.localService && /^en[-_]US/i.test(voice.lang) && !/espeak/i.test(voice.name),
  );
  return english.find((voice) => GOOD_VOICES.test(voice.name)) ?? english.find((v) => v.default);
}

async function readText(markdown: string, signal: AbortSignal): Promise<void> {
  const text = spokenText(markdown);
  const voice = hasSounds(text) ? undefined : deviceVoice();
  for (const run of splitForSpeech(text)) {
    const byServer = async (): Promise<void> => playUrl(await serverLink(run, signal), signal);
    await (voice ? utter(run, voice, signal).catch(byServer) : byServer());
  }
}

async function serverLink(text: string, signal: AbortSignal): Promise<string> {
  signal.throwIfAborted();
  const url = links.get(text) ?? (await call("/readaloud", { text })).audio_url;
  links.set(text, url);
  return url;
}

/** Settles when `start` reports the end, or rejects after calling `stop` if the turn is cut short. */
function untilEnded(
  signal: AbortSignal,
  start: (ended: () => void, failed: (cause: unknown) => void) => void,
  stop: () => void,
): Promise<void> {
  signal.throwIfAborted();
  return new Promise((resolve, reject) => {
    signal.onabort = () => {
      stop();
      reject(signal.reason);
    };
    start(resolve, reject);
  });
}

function utter(text: string, voice: SpeechSynthesisVoice, signal: AbortSignal): Promise<void> {
  const utterance = new SpeechSynthesisUtterance(text);
  return untilEnded(
    signal,
    (onend, onerror) =>
      speechSynthesis.speak(Object.assign(utterance, { voice, rate: RATE, onend, onerror })),
    () => speechSynthesis.cancel(),
  );
}

function playUrl(src: string, signal: AbortSignal): Promise<void> {
  const audio = (player ??= new Audio());
  return untilEnded(
    signal,
    (onended, onerror) => Object.assign(audio, { src, onended, onerror }).play().catch(onerror),
    () => audio.pause(),
  );
}

// Chrome lists its voices only some time after the first request.
if (typeof window !== "undefined") deviceVoice();
