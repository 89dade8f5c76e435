import type { Subject } from "../course/subjects";
import { RECENT_ANSWERS } from "../scoring/score";
import type { Level } from "./levels";

export interface SkillProgress extends Level {
  skillId: string;
  subject: Subject;
  grade: number;
  /** Has been above level 0. */
  learned: boolean;
  /** Its last lesson ended without a pass. */
  stuck: boolean;
  /** Newest first. */
  recentValues: number[];
  recentSeconds: number[];
  /** Least recently seen first. */
  seenProblemIds: string[];
  firstTries: number;
  firstTriesRight: number;
  lastPracticedAt: Date | null;
}

export function newProgress(
  skill: { id: string; subject: Subject; grade: number },
  level = 0,
): SkillProgress {
  return {
    skillId: skill.id,
    subject: skill.subject,
    grade: skill.grade,
    level,
    makeUp: false,
    learned: level > 0,
    stuck: false,
    recentValues: [],
    recentSeconds: [],
    seenProblemIds: [],
    firstTries: 0,
    firstTriesRight: 0,
    lastPracticedAt: null,
  };
}

export function withFirstTry(
  progress: SkillProgress,
  problemId: string,
  right: boolean,
  now: Date,
): SkillProgress {
  return {
    ...progress,
    seenProblemIds: [...progress.seenProblemIds.filter((id) => id !== problemId), problemId],
    firstTries: progress.firstTries + 1,
    firstTriesRight: progress.firstTriesRight + Number(right),
    lastPracticedAt: now,
  };
}

export function withSetAnswer(
  progress: SkillProgress,
  value: number,
  seconds: number,
): SkillProgress {
  return {
    ...progress,
    recentValues: [value, ...progress.recentValues].slice(0, RECENT_ANSWERS),
    recentSeconds: [seconds, ...progress.recentSeconds].slice(0, RECENT_ANSWERS),
  };
}
