"use client";

import { X } from "lucide-react";
import { useSyncExternalStore, type ReactNode } from "react";
import { IconButton } from "./button";
import { Notice, type NoticeTone } from "./notice";

interface Toast {
  message: string;
  tone: NoticeTone;
}

const SHOW_MS = 8000;
const NONE: Toast[] = [];

let toasts = NONE;
const listeners = new Set<() => void>();

function show(next: Toast[]): void {
  toasts = next;
  listeners.forEach((listener) => listener());
}

function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

export function dismissToast(message: string): void {
  show(toasts.filter((each) => each.message !== message));
}

/** Shows a short message for a while. Repeating one renews it instead of adding another. */
export function toast(message: string, tone: NoticeTone = "success"): void {
  const added = { message, tone };
  show([...toasts.filter((each) => each.message !== message), added]);
  setTimeout(() => show(toasts.filter((each) => each !== added)), SHOW_MS);
}

export function Toaster(): ReactNode {
  const shown = useSyncExternalStore(
    subscribe,
    () => toasts,
    () => NONE,
  );
  return (
    <div
      aria-live="polite"
      className="pointer-events-none fixed inset-x-4 top-4 z-50 flex flex-col items-center gap-2 print:hidden"
    >
      {shown.map(({ message, tone }) => (
        <Notice
          key={message}
          tone={tone}
          className="pointer-events-auto max-w-lg animate-rise font-medium shadow-float"
          action={
            <IconButton
              label="Dismiss"
              onClick={() => dismissToast(message)}
              className="-my-2 -mr-2"
            >
              <X />
            </IconButton>
          }
        >
          {message}
        </Notice>
      ))}
    </div>
  );
}
