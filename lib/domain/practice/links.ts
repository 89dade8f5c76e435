import { PROGRAM_ID, SECTION_OF, type Subject } from "../course/subjects";
import { PHASES, type SessionKind } from "./session";

export interface CoursePlace {
  subject: Subject;
  grade: number;
}

type Extras = Record<string, string | number | null | undefined>;

function link(route: string, { subject, grade }: CoursePlace, extras: Extras): string {
  let address = `${route}?program_id=${PROGRAM_ID}&section_type=${SECTION_OF[subject]}&grade_id=${grade}`;
  for (const [name, value] of Object.entries(extras)) {
    if (value !== null && value !== undefined) address += `&${name}=${encodeURIComponent(value)}`;
  }
  return address;
}

export interface PracticeTarget extends CoursePlace {
  kind: SessionKind;
  skillId?: string | null;
  path?: number | null;
  /** A lesson opened from the afficiency page leads back there. */
  fromAfficiency?: boolean;
}

export function problemsLink(target: PracticeTarget): string {
  const { kind, skillId, path } = target;
  const from = target.fromAfficiency ? "afficiency" : undefined;
  return link("/problems", target, { skill_id: skillId, phase: PHASES[kind], path, from });
}

/** Where a session begins: an afficiency session has a start page before its problems. */
export function practiceLink(target: PracticeTarget): string {
  if (target.kind !== "afficiency") return problemsLink(target);
  return link("/reviewafficiencyproblems", target, { phase: PHASES.afficiency, path: target.path });
}

export function chapterLink(place: CoursePlace, chapter = 1): string {
  return link("/homeprofile", place, { chapter_id: chapter });
}

export function flashcardLink(
  grade: number,
  chapter = 1,
  keywordType: "primary" | "additional" = "primary",
): string {
  return link(
    "/flashcard",
    { subject: "voc", grade },
    { chapter_id: chapter, keyword_type: keywordType },
  );
}

export function proficiencyReportLink(place: CoursePlace): string {
  return link("/proficiencyreport", place, {});
}

export const COURSES_LINK = `/courses?program_id=${PROGRAM_ID}`;
