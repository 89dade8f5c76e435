// What the course pages show of a standing.
import type { Course } from "../course/course";
import type { Strand, Subject } from "../course/subjects";
import { isClimbing, isProficient, levelName } from "../practice/levels";
import { improveFactor, letterOf, weightedMean } from "./score";
import {
  hasAfficiencyLabel,
  isAllProficient,
  isGradeDisabled,
  levelCounts,
  nextSkillToLearn,
  scoreOf,
  type SkillStanding,
  type Standing,
} from "./standing";

export const AFFICIENCY_NOTICE =
  "All Skills must reach the Proficiency Level before you begin the Afficiency Session.";

export interface CourseCard {
  subject: Subject;
  grade: number;
  totalSkills: number;
  /** Skills at levels 0 to 5. Language Arts stops at 4. */
  levelCounts: number[];
  /** Whether proficient skills carry the Afficiency label. */
  afficient: boolean;
  score: number;
  /** Null for an F, which is not shown. */
  letter: string | null;
  highestScore: number;
  goal: number;
  skipped: boolean;
  completed: boolean;
  disabled: boolean;
  locked: boolean;
  proficiencyOpen: boolean;
  afficiencyOpen: boolean;
  nextSkill: { id: string; name: string; chapter: number } | null;
}

export interface SkillRow {
  id: string;
  name: string;
  seq: number;
  chapter: number;
  strand: Strand | null;
  standards: string[];
  level: number;
  status: string;
  stuck: boolean;
  /** From 0 to 1, over the last five set answers; `answered` is false with none. */
  accuracy: number;
  answered: boolean;
  meanSeconds: number;
  allowedSeconds: number;
  weight: number;
  improveFactor: number;
}

export interface ChapterOverview {
  id: number;
  name: string;
  skills: SkillRow[];
}

export function courseCard(standing: Standing, maxGrade: number): CourseCard {
  const { subject, grade, highestScore, goal, skipped, locked, skills } = standing;
  const score = scoreOf(standing);
  const next = nextSkillToLearn(standing);
  return {
    ...{ subject, grade, score, highestScore, goal, skipped, locked },
    totalSkills: skills.length,
    levelCounts: levelCounts(standing),
    afficient: hasAfficiencyLabel(standing),
    letter: letterOf(score) === "F" ? null : letterOf(score),
    completed: standing.completedAt !== null,
    disabled: isGradeDisabled(standing, maxGrade),
    proficiencyOpen: skills.some(({ progress }) => isClimbing(subject, progress.level)),
    afficiencyOpen: isAllProficient(standing),
    nextSkill: next && { id: next.id, name: next.name, chapter: next.chapter },
  };
}

export function skillRow({ skill, progress }: SkillStanding, standing: Standing): SkillRow {
  const afficient = hasAfficiencyLabel(standing) && isProficient(skill.subject, progress.level);
  return {
    id: skill.id,
    name: skill.name,
    seq: skill.seq,
    chapter: skill.chapter,
    strand: skill.subject === "la" ? skill.strand : null,
    standards: skill.subject === "la" ? skill.standards : [],
    level: progress.level,
    status: afficient ? "Afficiency" : levelName(skill.subject, progress),
    stuck: progress.stuck,
    accuracy: weightedMean(progress.recentValues),
    answered: progress.recentValues.length > 0,
    meanSeconds: weightedMean(progress.recentSeconds),
    allowedSeconds: skill.seconds,
    weight: 1 / standing.skills.length,
    improveFactor: improveFactor(progress, standing.skills.length),
  };
}

/** Chapters with no enabled skill are left out. */
export function chapterOverviews(standing: Standing, course: Course): ChapterOverview[] {
  const rows = standing.skills.map((each) => skillRow(each, standing));
  return (course.grades.get(standing.grade)?.chapters[standing.subject] ?? [])
    .map(({ id, name }) => ({ id, name, skills: rows.filter((row) => row.chapter === id) }))
    .filter((chapter) => chapter.skills.length > 0);
}
