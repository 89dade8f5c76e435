import type { Course, Skill } from "../course/course";
import type { Subject } from "../course/subjects";
import { wordProblems } from "../course/word-problems";
import type { Problem } from "../problems/problem";
import { type Random, shuffled } from "../random";
import { improveFactor } from "../scoring/score";
import type { SkillStanding, Standing } from "../scoring/standing";
import { LESSON_LENGTH } from "./lesson-rule";
import { isClimbing, TOP_LEVEL } from "./levels";
import type { SkillProgress } from "./skill-progress";

const PROFICIENCY_SET_SIZE: Record<Subject, number> = { la: 6, voc: 10 };

const AFFICIENCY_MIX: Record<Subject, { weakest: number; random: number }> = {
  la: { weakest: 4, random: 2 },
  voc: { weakest: 5, random: 5 },
};

function poolOf(skill: Skill, level: number, course: Course): Problem[] {
  return skill.subject === "la" ? skill.exercises : wordProblems(skill, level, course);
}

/** Unseen problems as written, easy to hard; then the least recently seen. */
function freshestFirst(pool: Problem[], { seenProblemIds }: SkillProgress): Problem[] {
  return pool.toSorted((a, b) => seenProblemIds.indexOf(a.id) - seenProblemIds.indexOf(b.id));
}

export function lessonProblems({ skill, progress }: SkillStanding, course: Course): Problem[] {
  const pool = freshestFirst(poolOf(skill, 0, course), progress);
  const exercises = Array.from(
    { length: LESSON_LENGTH },
    (_, index) => pool[index % pool.length] ?? [],
  );
  return [...(skill.subject === "la" ? skill.assisted : []), ...exercises.flat()];
}

/** An unseen problem that is harder the higher the level; with none left, the least recently seen. */
export function setProblem(
  { skill, progress }: SkillStanding,
  course: Course,
): Problem | undefined {
  const pool = freshestFirst(poolOf(skill, progress.level, course), progress);
  const unseen = pool.filter((problem) => !progress.seenProblemIds.includes(problem.id));
  const difficulty = progress.level / (TOP_LEVEL[skill.subject] + 1);
  return unseen[Math.floor(unseen.length * difficulty)] ?? pool[0];
}

export function leastRecentFirst(a: SkillStanding, b: SkillStanding): number {
  return (
    (a.progress.lastPracticedAt?.getTime() ?? 0) - (b.progress.lastPracticedAt?.getTime() ?? 0)
  );
}

export function proficiencySkills(
  { subject, skills }: Standing,
  wantedSkillIds: string[] = [],
): SkillStanding[] {
  const climbing = skills.filter(({ progress }) => isClimbing(subject, progress.level));
  const wanted = climbing.filter(({ skill }) => wantedSkillIds.includes(skill.id));
  return (wanted.length > 0 ? wanted : climbing)
    .sort(leastRecentFirst)
    .slice(0, PROFICIENCY_SET_SIZE[subject]);
}

/** The skills with the most score still to earn come first. */
export function weakestFirst({ skills }: Standing): SkillStanding[] {
  return skills.toSorted(
    (a, b) => improveFactor(b.progress, 1) - improveFactor(a.progress, 1) || leastRecentFirst(a, b),
  );
}

export function afficiencySkills(standing: Standing, random: Random): SkillStanding[] {
  const mix = AFFICIENCY_MIX[standing.subject];
  const ranked = weakestFirst(standing);
  const others = shuffled(ranked.slice(mix.weakest), random).slice(0, mix.random);
  return shuffled([...ranked.slice(0, mix.weakest), ...others], random);
}
