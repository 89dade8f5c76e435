import type { Course } from "../course/course";
import type { Subject } from "../course/subjects";
import type { Enrollment } from "../practice/study-plan";
import type { Award } from "../rewards/awards";
import type { Achievement, SchoolYear } from "../rewards/honors";
import type { TokenEntry } from "../rewards/tokens";
import {
  type GradeRecord,
  type LearnerProgress,
  newGradeRecord,
  type Standing,
  standingIn,
} from "../scoring/standing";
import type { Calendar } from "./calendar";

/** All that the rules of the week know about a learner. */
export interface Learner extends LearnerProgress {
  course: Course;
  maxGrade: number;
  schoolGrade: number | null;
  schoolYear: SchoolYear;
  calendar: Calendar;
  enrollments: Enrollment[];
  /** By a teacher, oldest first. */
  assignedSkillIds: string[];
}

/** What has been earned. Each has a key, so that storing it a second time changes nothing. */
export interface Earnings {
  tokens: TokenEntry[];
  achievements: Achievement[];
  awards: Award[];
}

export function noEarnings(): Earnings {
  return { tokens: [], achievements: [], awards: [] };
}

export function addEarnings(all: Earnings, more: Partial<Earnings>): Earnings {
  return {
    tokens: [...all.tokens, ...(more.tokens ?? [])],
    achievements: [...all.achievements, ...(more.achievements ?? [])],
    awards: [...all.awards, ...(more.awards ?? [])],
  };
}

export function enrollmentIn(learner: Learner, subject: Subject): Enrollment | undefined {
  return learner.enrollments.find((each) => each.subject === subject);
}

export function recordOf(learner: Learner, subject: Subject, grade: number): GradeRecord {
  const record = learner.records.find((each) => each.subject === subject && each.grade === grade);
  return record ?? newGradeRecord(subject, grade);
}

export function withRecord(learner: Learner, record: GradeRecord): Learner {
  const others = learner.records.filter(
    ({ subject, grade }) => subject !== record.subject || grade !== record.grade,
  );
  return { ...learner, records: [...others, record] };
}

export function standingOf(learner: Learner, subject: Subject, grade: number): Standing {
  return standingIn(learner.course, learner, subject, grade);
}

/** Whether a session can be opened in this grade, and on this skill if one is named. */
export function canPractice(
  learner: Learner,
  { subject, grade, skillId }: { subject: Subject; grade: number; skillId: string | null },
): boolean {
  if (grade > learner.maxGrade || recordOf(learner, subject, grade).locked) return false;
  if (skillId === null) return true;
  return (
    learner.course.skills.get(skillId)?.grade === grade && !learner.disabledSkillIds.has(skillId)
  );
}
