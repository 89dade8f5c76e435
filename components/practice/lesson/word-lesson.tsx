import { ArrowRight } from "lucide-react";
import type { ReactNode } from "react";
import { GO_ON_CUE } from "@/components/problems/cues";
import { useReader } from "@/components/problems/grade-context";
import { useCue } from "@/components/problems/use-cue";
import { useNarration } from "@/components/problems/use-narration";
import { WordCardView } from "@/components/problems/word-card-view";
import { Button } from "@/components/ui/button";
import type { WordCard } from "@/lib/domain/problems/prompt";
import { Stage } from "../stage";

interface WordLessonProps {
  card: WordCard;
  grade: number;
  side: ReactNode;
  onDone: () => void;
}

export function WordLesson({ card, grade, side, onDone }: WordLessonProps): ReactNode {
  const { preReader } = useReader();
  useNarration(preReader ? [{ url: card.audioUrl }, card.definition, ...card.examples] : []);
  useCue(`Say the word out loud. ${GO_ON_CUE}`);
  const bar = (
    <div className="flex items-center justify-between gap-4">
      <p className="text-sm text-muted max-sm:hidden">Say the word out loud, then try it out.</p>
      <Button size="lg" onClick={onDone} className="max-sm:flex-1">
        Start Practice <ArrowRight />
      </Button>
    </div>
  );
  return (
    <Stage centered label="Word card" side={side} bar={bar}>
      <WordCardView card={card} grade={grade} className="mx-auto max-w-2xl" />
    </Stage>
  );
}
