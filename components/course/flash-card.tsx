import clsx from "clsx";
import type { ReactNode } from "react";
import { Picture } from "@/components/problems/face";
import { SpeakButton } from "@/components/problems/speak-button";
import { WordCardView } from "@/components/problems/word-card-view";
import { isPreReaderGrade } from "@/lib/domain/course/grades";
import type { WordCard } from "@/lib/domain/problems/prompt";

interface FlashCardProps {
  card: WordCard;
  grade: number;
  flipped: boolean;
  onFlip: () => void;
  large?: boolean;
}

/** A click anywhere flips it. The keyboard uses the Flip button, since the card holds buttons of its own. */
export function FlashCard({ card, grade, flipped, onFlip, large }: FlashCardProps): ReactNode {
  const early = isPreReaderGrade(grade);
  const front = early ? "border-sun-300 bg-sun-50" : "border-accent-200 bg-surface";
  return (
    <section aria-label="Flash card" aria-live="polite">
      <div
        key={`${card.id} ${flipped}`}
        onClick={onFlip}
        className={clsx(
          "grid animate-flip cursor-pointer grid-cols-1 items-center rounded-4xl border-2 border-b-8 p-5 shadow-card sm:px-10 sm:py-6",
          large ? "min-h-[60dvh]" : "min-h-80 sm:min-h-96",
          flipped ? "border-accent-300 bg-surface" : front,
        )}
      >
        {flipped ? (
          <WordCardView card={card} grade={grade} className={clsx(large && "lg:[zoom:1.25]")} />
        ) : (
          <div
            className={clsx(
              "flex flex-col items-center gap-5 text-center",
              large && "lg:[zoom:1.35]",
            )}
          >
            {early && card.picture && (
              <Picture picture={card.picture} decorative className="size-32" />
            )}
            <h2
              className={clsx(
                "max-w-full font-reader font-bold tracking-normal text-accent-800 sm:text-7xl",
                early ? "text-5xl" : "text-4xl",
              )}
            >
              {card.word}
            </h2>
            <SpeakButton large speech={{ url: card.audioUrl }} label="Hear the word" />
          </div>
        )}
      </div>
    </section>
  );
}
