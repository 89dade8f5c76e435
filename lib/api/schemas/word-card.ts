import { z } from "zod";
import type { WordCard } from "@/lib/domain/problems/prompt";

export const wordCardSchema = z.object({
  _id: z.string().describe("The id that starts this word's lesson."),
  skill_id: z.string().describe("The word."),
  grade_id: z.int(),
  description: z.array(
    z.object({ pos: z.string(), definition: z.string(), example: z.array(z.string()) }),
  ),
  image_url: z.string().nullable(),
  audio_url: z.string(),
});

export function toWordCard(card: WordCard, grade: number): z.input<typeof wordCardSchema> {
  return {
    _id: card.id,
    skill_id: card.word,
    grade_id: grade,
    description: [{ pos: card.partOfSpeech, definition: card.definition, example: card.examples }],
    image_url: card.picture?.url ?? null,
    audio_url: card.audioUrl,
  };
}
