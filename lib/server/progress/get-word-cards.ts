import { showWordCard } from "@/lib/domain/course/show-skill";
import type { WordCard } from "@/lib/domain/problems/prompt";
import { isGradeDisabled } from "@/lib/domain/scoring/standing";
import type { Context } from "../context";
import { currentCourse } from "../course/current-course";
import { mediaLinks } from "../media/media-links";
import { settings } from "../settings";
import { currentGrades } from "./current-grades";
import { loadStanding } from "./load-progress";

export interface WordCardQuery {
  grade?: number;
  chapter: number;
  keywordType: "primary" | "additional";
}

export interface WordCards {
  grade: number;
  chapters: { id: number; name: string }[];
  /** Empty when the grade is disabled or the chapter has none. */
  cards: WordCard[];
}

export async function getWordCards(
  { db, actor }: Context,
  query: WordCardQuery,
): Promise<WordCards> {
  const grade = query.grade ?? (await currentGrades(db, actor)).voc;
  const standing = await loadStanding(db, actor, { subject: "voc", grade });
  if (isGradeDisabled(standing, settings().maxGrade)) return { grade, chapters: [], cards: [] };

  const chapters = currentCourse().grades.get(grade)?.chapters.voc ?? [];
  const words =
    query.keywordType === "additional"
      ? (chapters[query.chapter - 1]?.additional ?? [])
      : standing.skills.flatMap(({ skill }) =>
          skill.subject === "voc" && skill.chapter === query.chapter ? [skill] : [],
        );
  const media = await mediaLinks(db);
  return {
    grade,
    chapters: chapters.map(({ id, name }) => ({ id, name })),
    cards: words.map((word) => showWordCard(word, media)),
  };
}
