"use client";

import clsx from "clsx";
import { Square, Volume2 } from "lucide-react";
import { type MouseEvent, type ReactNode, useEffect, useEffectEvent } from "react";
import { toast } from "@/components/ui/toast";
import { isSpeaking, type Speech, speak, stopSpeaking, useIsSpeaking } from "@/lib/client/speech";
import { hasSounds } from "@/lib/domain/problems/spoken-text";
import { useReader } from "./grade-context";

interface SpeakButtonProps {
  /** Markdown, `{ url }`, or several to play in turn. */
  speech: Speech | Speech[];
  label: string;
  /** A big button, for a sound that is the question itself. */
  large?: boolean;
  className?: string;
  /** Printed beside the icon. */
  children?: ReactNode;
}

export function SpeakButton({
  speech,
  label,
  large,
  className,
  children,
}: SpeakButtonProps): ReactNode {
  const speeches = [speech].flat();
  const speaking = useIsSpeaking(speeches);

  // A voice with no button left to stop it would talk over the next screen.
  const leave = useEffectEvent(() => isSpeaking(speeches) && stopSpeaking());
  useEffect(() => () => void leave(), []);

  async function toggle(event: MouseEvent): Promise<void> {
    // The button often sits on a card that has a click of its own.
    event.stopPropagation();
    if (speaking) stopSpeaking();
    else if (!(await speak(speeches))) toast("The sound did not play. Try again.", "warning");
  }

  return (
    <button
      type="button"
      aria-label={label}
      title={label}
      data-speaking={speaking || undefined}
      onClick={toggle}
      className={clsx(
        "inline-flex shrink-0 items-center justify-center gap-2 rounded-full font-sans font-medium transition print:hidden",
        large ? "h-16 min-w-16 text-lg [&_svg]:size-7" : "h-11 min-w-11 text-sm [&_svg]:size-5",
        children && (large ? "px-6" : "px-4"),
        large || speaking
          ? "bg-accent-600 text-white hover:bg-accent-700"
          : "bg-accent-100 text-accent-800 hover:bg-accent-200",
        speaking && "ring-4 ring-sun-300",
        className,
      )}
    >
      {speaking ? <Square className="scale-75 fill-current" /> : <Volume2 />}
      {children}
    </button>
  );
}

/** Shown to early readers, and to anyone when the text holds speech sounds. */
export function ReadAloud(props: SpeakButtonProps): ReactNode {
  const { early } = useReader();
  const speeches = [props.speech].flat();
  const phonics = speeches.some((speech) => typeof speech === "string" && hasSounds(speech));
  return speeches.length > 0 && (early || phonics) && <SpeakButton {...props} />;
}
