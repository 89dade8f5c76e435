"use client";

import { ArrowLeft, ArrowRight, Maximize2, RefreshCw } from "lucide-react";
import { useState, type KeyboardEvent, type ReactNode } from "react";
import { Button, ButtonLink, IconButton } from "@/components/ui/button";
import { Dialog } from "@/components/ui/dialog";
import { stopSpeaking } from "@/lib/client/speech";
import { practiceLink } from "@/lib/domain/practice/links";
import type { WordCard } from "@/lib/domain/problems/prompt";
import { FlashCard } from "./flash-card";

const ARROW_STEPS: Record<string, number> = { ArrowLeft: -1, ArrowRight: 1 };

interface FlashDeckProps {
  cards: WordCard[];
  grade: number;
  /** Additional words have cards but no lessons. */
  hasLessons: boolean;
}

export function FlashDeck({ cards, grade, hasLessons }: FlashDeckProps): ReactNode {
  const [index, setIndex] = useState(0);
  const [flipped, setFlipped] = useState(false);
  const [enlarged, setEnlarged] = useState(false);
  const card = cards[index];
  if (!card) return null;

  const flip = (): void => setFlipped(!flipped);

  function step(by: number): void {
    stopSpeaking();
    setIndex((index + by + cards.length) % cards.length);
    setFlipped(false);
  }

  function onKeyDown({ key, altKey }: KeyboardEvent): void {
    const by = ARROW_STEPS[key];
    if (by && !altKey) step(by);
  }

  const controls = (
    <div className="flex items-center justify-center gap-3">
      <IconButton variant="secondary" label="Previous card" onClick={() => step(-1)}>
        <ArrowLeft />
      </IconButton>
      <Button variant="accent" size="lg" onClick={flip} className="min-w-40" data-autofocus>
        <RefreshCw /> Flip
      </Button>
      <IconButton variant="secondary" label="Next card" onClick={() => step(1)}>
        <ArrowRight />
      </IconButton>
    </div>
  );
  const position = `Card ${index + 1} of ${cards.length}`;

  return (
    <div onKeyDown={onKeyDown}>
      <div className="relative">
        <FlashCard card={card} grade={grade} flipped={flipped} onFlip={flip} />
        <IconButton
          label="Enlarge"
          onClick={() => setEnlarged(true)}
          variant="secondary"
          className="absolute -top-4 right-3 sm:top-4 sm:right-4"
        >
          <Maximize2 />
        </IconButton>
      </div>
      <div className="mt-5 grid items-center justify-items-center gap-4 md:grid-cols-[1fr_auto_1fr]">
        <p className="text-muted tabular-nums md:justify-self-start">{position}</p>
        {controls}
        {hasLessons && (
          <ButtonLink
            variant="soft"
            href={practiceLink({ kind: "learning", subject: "voc", grade, skillId: card.id })}
            className="md:justify-self-end"
          >
            Learn this word
          </ButtonLink>
        )}
      </div>
      <Dialog open={enlarged} onClose={() => setEnlarged(false)} title={position} size="xl">
        <div data-subject="voc" className="space-y-5">
          <FlashCard card={card} grade={grade} flipped={flipped} onFlip={flip} large />
          {controls}
        </div>
      </Dialog>
    </div>
  );
}
