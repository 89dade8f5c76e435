import { type MediaLinks, showItem, showPicture } from "../problems/build-prompt";
import type { ShownDemoStep, WordCard } from "../problems/prompt";
import type { LanguageSkill, Word } from "./course";

export function showDemo(skill: LanguageSkill, media: MediaLinks): ShownDemoStep[] {
  return skill.demo.map(({ tell, board, reveals }) => ({
    tell,
    board: board.map((item) => showItem(item, media)),
    reveals,
  }));
}

export function showWordCard(word: Word, media: MediaLinks): WordCard {
  return {
    id: word.id,
    word: word.name,
    partOfSpeech: word.partOfSpeech,
    definition: word.definition,
    examples: word.examples,
    picture: word.picture && showPicture(word.picture, media),
    audioUrl: media.speech(word.recording ?? word.speech),
  };
}
