import type { Subject } from "../course/subjects";

export const TOP_LEVEL: Record<Subject, number> = { la: 4, voc: 5 };

export interface Level {
  level: number;
  /** A second chance at Language Arts level 1. */
  makeUp: boolean;
}

export interface FirstTry {
  right: boolean;
  hinted: boolean;
  late: boolean;
}

export function isProficient(subject: Subject, level: number): boolean {
  return level >= TOP_LEVEL[subject];
}

/** Whether a proficiency set would ask this skill. */
export function isClimbing(subject: Subject, level: number): boolean {
  return level > 0 && !isProficient(subject, level);
}

/** Where the first complete response in a proficiency set leaves a skill. */
export function levelAfter(
  subject: Subject,
  from: Level,
  { right, hinted, late }: FirstTry,
): Level {
  const { level, makeUp } = from;
  if (!isClimbing(subject, level) || (right && (hinted || late))) return { level, makeUp };
  if (right) return { level: level + 1, makeUp: false };
  if (subject === "la" && level === 1 && !makeUp) return { level, makeUp: true };
  return { level: level - 1, makeUp: false };
}

/** A skill's status on course pages. */
export function levelName(
  subject: Subject,
  { level, makeUp, learned }: Level & { learned: boolean },
): string {
  if (level === 0) return learned ? "To Be Reviewed" : "To Be Learned";
  if (isProficient(subject, level)) return "Proficient";
  return makeUp ? "Make-up Level 1" : `Level ${level}`;
}

/** A level in a session report. */
export function reviewLevelName(subject: Subject, { level, makeUp }: Level): string {
  if (level === 0) return "to be reviewed";
  if (isProficient(subject, level)) return "PROFICIENT";
  return levelName(subject, { level, makeUp, learned: true });
}

/** The headings of a course card's counts, levels 0 to 5. */
export const LEVEL_HEADINGS: Record<Subject, string[]> = {
  la: ["To Be Learned", "Level 1", "Level 2", "Level 3", "Proficiency", "Afficiency"],
  voc: ["To Be Learned", "Level 1", "Level 2", "Level 3", "Level 4", "Proficiency"],
};
