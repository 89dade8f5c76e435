// Completing a grade, moving on from it, and the honors that a position brings.
import { localDay } from "../access/local-day";
import { skillsOf } from "../course/course";
import { GRADES } from "../course/grades";
import type { Subject } from "../course/subjects";
import { isProficient } from "../practice/levels";
import type { Enrollment } from "../practice/study-plan";
import {
  type Achievement,
  honorOf,
  type HonorTargets,
  honorTargets,
  positionOf,
} from "../rewards/honors";
import { GRADE_TOKENS } from "../rewards/tokens";
import { isAllProficient, scoreOf } from "../scoring/standing";
import {
  addEarnings,
  type Earnings,
  enrollmentIn,
  type Learner,
  recordOf,
  standingOf,
  withRecord,
} from "./learner";
import type { Week } from "./week";

const READY_WEEKS_TO_MOVE_ON = 4;
const READY_SHARE_PROFICIENT = 0.9;
const READY_SHARE_RIGHT = 0.5;

/** A learner, their open week, and what they have earned on the way. */
export interface WeekState {
  learner: Learner;
  week: Week;
  earnings: Earnings;
}

export function completeGrade(
  state: WeekState,
  subject: Subject,
  grade: number,
  now: Date,
): WeekState {
  const { learner } = state;
  const standing = standingOf(learner, subject, grade);
  const { skipped, completedAt, highestScore, goal } = standing;
  if (skipped || completedAt || highestScore < goal || !isAllProficient(standing)) return state;
  if (!enrollmentIn(learner, subject)) return state;
  return {
    ...state,
    learner: withRecord(learner, { ...recordOf(learner, subject, grade), completedAt: now }),
    earnings: addEarnings(state.earnings, {
      tokens: [
        { reason: "grade", reference: `${subject}-${grade}`, amount: GRADE_TOKENS, createdAt: now },
      ],
      achievements: [{ kind: "gradeGoal", subject, grade, reference: `${grade}`, createdAt: now }],
    }),
  };
}

/** Whether the week counts toward moving on without completing the grade. */
export function isNearlyDone(learner: Learner, week: Week, enrollment: Enrollment): boolean {
  const { subject, currentGrade } = enrollment;
  const { skills } = standingOf(learner, subject, currentGrade);
  const proficient = skills.filter(({ progress }) => isProficient(subject, progress.level));
  const marks = week.subjects[subject]?.recentMarks ?? "";
  return (
    proficient.length >= skills.length * READY_SHARE_PROFICIENT &&
    marks.replaceAll("0", "").length >= Math.max(1, marks.length * READY_SHARE_RIGHT)
  );
}

/** A grade with no content is the end of the course for now, not something to jump over. */
function nextGrade(learner: Learner, subject: Subject, after: number): number | undefined {
  const next = GRADES.slice(after + 1, learner.maxGrade + 1).find((grade) => {
    const { skipped, completedAt } = recordOf(learner, subject, grade);
    return !skipped && !completedAt;
  });
  return next !== undefined && skillsOf(learner.course, next, subject).length > 0
    ? next
    : undefined;
}

function moveOn({ learner, week }: WeekState, enrollment: Enrollment): Enrollment {
  const { subject, currentGrade, stopGrade } = enrollment;
  const standing = week.subjects[subject];
  const hasWaited =
    standing?.grade === currentGrade && standing.readyWeeks >= READY_WEEKS_TO_MOVE_ON;
  if (!hasWaited && !recordOf(learner, subject, currentGrade).completedAt) return enrollment;
  const next = nextGrade(learner, subject, currentGrade);
  if (next === undefined) return enrollment;
  const stop = Math.min(stopGrade + next - currentGrade, learner.maxGrade);
  return { ...enrollment, currentGrade: next, stopGrade: Math.max(stop, next) };
}

export function targetsOf(learner: Learner, enrollment: Enrollment, now: Date): HonorTargets {
  const today = localDay(now, learner.calendar.timeZone);
  const schoolGrade = learner.schoolGrade ?? enrollment.startGrade;
  return honorTargets(schoolGrade, learner.schoolYear, today, learner.maxGrade);
}

function honorsReached(learner: Learner, enrollment: Enrollment, now: Date): Achievement[] {
  const { subject, currentGrade, startGrade } = enrollment;
  const targets = targetsOf(learner, enrollment, now);
  const kind = honorOf(positionOf(recordOf(learner, subject, currentGrade)), targets);
  const grade = learner.schoolGrade ?? startGrade;
  return kind ? [{ kind, subject, grade, reference: targets.targetDate, createdAt: now }] : [];
}

/** Moves the learner up if that is due, and notes on the week where they now stand. */
export function reviewSubject(before: WeekState, subject: Subject, now: Date): WeekState {
  const was = enrollmentIn(before.learner, subject);
  if (!was) return before;
  const state = completeGrade(before, subject, was.currentGrade, now);
  const enrollment = moveOn(state, was);
  const enrollments = state.learner.enrollments.map((each) => (each === was ? enrollment : each));
  const learner = { ...state.learner, enrollments };

  const standing = standingOf(learner, subject, enrollment.currentGrade);
  const { grade, highestScore } = standing;
  const noted = state.week.subjects[subject];
  const updated = {
    ...{ points: 0, pace: 1, recentMarks: "", origin: positionOf(standing), ...noted },
    ...{ grade, highestScore, score: scoreOf(standing) },
    readyWeeks: noted?.grade === grade ? noted.readyWeeks : 0,
  };
  return {
    learner,
    week: { ...state.week, subjects: { ...state.week.subjects, [subject]: updated } },
    earnings: addEarnings(state.earnings, {
      achievements: honorsReached(learner, enrollment, now),
    }),
  };
}

export function reviewSubjects(state: WeekState, now: Date): WeekState {
  return state.learner.enrollments.reduce(
    (reviewed, { subject }) => reviewSubject(reviewed, subject, now),
    state,
  );
}
