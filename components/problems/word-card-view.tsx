"use client";

import clsx from "clsx";
import type { ReactNode } from "react";
import { isEarlyGrade } from "@/lib/domain/course/grades";
import type { WordCard } from "@/lib/domain/problems/prompt";
import { Picture } from "./face";
import { readingType } from "./grade-context";
import { Markdown } from "./markdown";
import { SpeakButton } from "./speak-button";

interface WordCardViewProps {
  card: WordCard;
  grade: number;
  className?: string;
}

/** Makes the word bold, along with any ending that it has in the sentence. */
function withWordInBold(sentence: string, word: string): string {
  const stem = (word.length > 4 ? word.replace(/[ey]$/, "") : word).replace(/[^\p{L} -]/gu, ".");
  return sentence.replace(new RegExp(`(?<![\\p{L}*])${stem}\\p{L}*`, "giu"), "**$&**");
}

export function WordCardView({ card, grade, className }: WordCardViewProps): ReactNode {
  const early = isEarlyGrade(grade);
  return (
    <div className={clsx("space-y-5 text-left", readingType(early), className)}>
      <div className="flex flex-wrap items-center gap-x-5 gap-y-3">
        {card.picture && (
          <Picture picture={card.picture} decorative className="size-24 sm:size-32" />
        )}
        <div className="min-w-0">
          <h2 className="font-reader text-4xl leading-tight font-bold tracking-normal text-accent-800 sm:text-5xl">
            {card.word}
          </h2>
          <p className="font-sans text-base text-muted">{card.partOfSpeech}</p>
        </div>
        <SpeakButton large speech={{ url: card.audioUrl }} label="Hear the word" />
      </div>
      <div className="flex items-center gap-3 rounded-2xl bg-accent-50 px-5 py-4 text-[1.15em]">
        <Markdown inline text={card.definition} className="flex-1" />
        {early && <SpeakButton speech={card.definition} label="Read the meaning aloud" />}
      </div>
      <ul aria-label="Examples" className="space-y-3">
        {card.examples.map((example, index) => (
          <li key={example} className="flex items-center gap-3 border-l-4 border-accent-200 px-5">
            <Markdown inline text={withWordInBold(example, card.word)} className="flex-1" />
            {early && <SpeakButton speech={example} label={`Read example ${index + 1} aloud`} />}
          </li>
        ))}
      </ul>
    </div>
  );
}
