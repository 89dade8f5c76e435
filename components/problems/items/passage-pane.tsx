import clsx from "clsx";
import dynamic from "next/dynamic";
import { type ReactNode, useEffect, useState } from "react";
import { onSpeechChange } from "@/lib/client/speech";
import type { Passage } from "../narration";
import { PassageView } from "./passage-view";

const Tabs = dynamic(() => import("@/components/ui/tabs").then((module) => module.Tabs), {
  loading: () => null,
});

/** One passage, or two as tabs. */
export function PassagePane({ passages }: { passages: Passage[] }): ReactNode {
  const [open, setOpen] = useState("0");
  useEffect(
    () =>
      onSpeechChange((spoken) => {
        const index = passages.findIndex((passage) => passage.title === spoken);
        if (index !== -1) setOpen(String(index));
      }),
    [passages],
  );

  const views = passages.map((passage) => (
    <PassageView
      key={passage.title}
      passage={passage}
      className={clsx(
        // Above its question, a book shows each page whole, or its last lines would be missed.
        passage.kind !== "flipbook" && "max-h-[60dvh]",
        passages.length > 1
          ? "@2xl:max-h-[calc(var(--pane-height,68dvh)-4.5rem)]"
          : "@2xl:max-h-[var(--pane-height,68dvh)]",
      )}
    />
  ));
  if (passages.length === 1) return views;
  const tabs = views.map((content, index) => ({
    value: String(index),
    label: `Passage ${index + 1}`,
    content,
  }));
  return <Tabs label="Passages" tabs={tabs} value={open} onValueChange={setOpen} />;
}
