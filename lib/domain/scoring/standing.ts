import { type Course, type Skill, skillsOf } from "../course/course";
import type { Subject } from "../course/subjects";
import { isProficient } from "../practice/levels";
import { newProgress, type SkillProgress } from "../practice/skill-progress";
import { defaultGoal, projectedScore } from "./score";

export interface GradeRecord {
  subject: Subject;
  grade: number;
  goal: number;
  highestScore: number;
  skipped: boolean;
  locked: boolean;
  completedAt: Date | null;
}

export interface SkillStanding {
  skill: Skill;
  progress: SkillProgress;
}

/** Where a learner stands in one grade of one subject. */
export interface Standing extends GradeRecord {
  /** The enabled skills, in teaching order. */
  skills: SkillStanding[];
}

/** A learner's stored progress: all of it, or the grades that a caller needs. */
export interface LearnerProgress {
  records: GradeRecord[];
  skills: Map<string, SkillProgress>;
  disabledSkillIds: Set<string>;
}

export function newGradeRecord(subject: Subject, grade: number): GradeRecord {
  const goal = defaultGoal(grade);
  return {
    subject,
    grade,
    goal,
    highestScore: 0,
    skipped: false,
    locked: false,
    completedAt: null,
  };
}

export function standingIn(
  course: Course,
  learner: LearnerProgress,
  subject: Subject,
  grade: number,
): Standing {
  const record = learner.records.find((each) => each.subject === subject && each.grade === grade);
  const skills = skillsOf(course, grade, subject)
    .filter((skill) => !learner.disabledSkillIds.has(skill.id))
    .map((skill) => ({ skill, progress: learner.skills.get(skill.id) ?? newProgress(skill) }));
  return { ...(record ?? newGradeRecord(subject, grade)), skills };
}

export function scoreOf(standing: Standing): number {
  return projectedScore(standing.skills.map(({ progress }) => progress));
}

/** Opens the afficiency session. */
export function isAllProficient({ subject, skills }: Standing): boolean {
  return skills.length > 0 && skills.every(({ progress }) => isProficient(subject, progress.level));
}

export function isGradeDisabled(standing: Standing, maxGrade: number): boolean {
  return standing.locked || standing.grade > maxGrade || standing.skills.length === 0;
}

/** Once the goal is met, proficient Language Arts skills are labelled Afficiency. */
export function hasAfficiencyLabel({ subject, highestScore, goal }: GradeRecord): boolean {
  return subject === "la" && highestScore >= goal;
}

/** How many skills stand at each of levels 0 to 5. */
export function levelCounts({ skills }: Standing): number[] {
  return [0, 1, 2, 3, 4, 5].map(
    (level) => skills.filter(({ progress }) => progress.level === level).length,
  );
}

/** The next lesson to take: on from the given skill, leaving stuck ones for last. */
export function nextSkillToLearn({ skills }: Standing, afterSkillId?: string): Skill | null {
  const after = skills.findIndex(({ skill }) => skill.id === afterSkillId);
  const open = [...skills.slice(after + 1), ...skills.slice(0, Math.max(after, 0))].filter(
    ({ progress }) => progress.level === 0,
  );
  return (open.find(({ progress }) => !progress.stuck) ?? open[0])?.skill ?? null;
}
