import { answerValue } from "../scoring/score";
import { lessonPasses } from "./lesson-rule";
import { type FirstTry, type Level, levelAfter } from "./levels";
import { isFirstTimeCorrect, marksOf, type ScoredTry, type Session, type Slot } from "./session";
import { type SkillProgress, withFirstTry, withSetAnswer } from "./skill-progress";

const GRACE_SECONDS = 2;

/** Timed from when it was reported as showing; failing that, from when it was handed out. */
export function secondsOnProblem(session: Session, slot: Slot, now: Date): number {
  const handedOut = Math.max(
    session.startedAt.getTime(),
    ...session.slots.map((each) => each.closedAt ?? 0),
  );
  return Math.max(0, now.getTime() - (slot.shownAt ?? handedOut)) / 1000;
}

export interface Scoring {
  firstTry: ScoredTry;
  progress: SkillProgress;
  passesLesson: boolean;
}

/** What the first complete response to an exercise does to its skill. */
export function scoreFirstTry(
  session: Session,
  slot: Slot,
  before: SkillProgress,
  right: boolean,
  now: Date,
): Scoring {
  const seconds = secondsOnProblem(session, slot, now);
  const late = slot.limitSeconds !== null && seconds > slot.limitSeconds + GRACE_SECONDS;
  const attempt: FirstTry = { right, hinted: slot.hints > 0, late };
  const correct = isFirstTimeCorrect(attempt);
  const passesLesson =
    session.lesson !== null && lessonPasses([...marksOf(session), correct], session.lesson.streak);

  const from: Level = { level: before.level, makeUp: before.makeUp };
  let to = from;
  if (session.kind === "proficiency") to = levelAfter(session.subject, from, attempt);
  if (passesLesson && from.level === 0) to = { level: 1, makeUp: false };

  let progress = withFirstTry(before, slot.problemId, correct, now);
  if (!session.lesson) progress = withSetAnswer(progress, answerValue(attempt), seconds);
  progress = {
    ...progress,
    ...to,
    learned: progress.learned || to.level > 0,
    stuck: progress.stuck && !passesLesson && to.level <= from.level,
  };
  return { firstTry: { ...attempt, seconds, from, to }, progress, passesLesson };
}
