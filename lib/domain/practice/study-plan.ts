import type { Subject } from "../course/subjects";

export const DEFAULT_WEEKLY_MINUTES: Record<Subject, number> = { la: 120, voc: 60 };

export type PresetMinutes = Partial<Record<Subject, number>>;

export interface Enrollment {
  subject: Subject;
  startGrade: number;
  currentGrade: number;
  stopGrade: number;
  weeklyMinutes: number;
  /** Afficiency above this score is to be done at the learning center. */
  centerAbove?: number | null;
}

export interface GradeStart {
  grade: number;
  skip: boolean;
  /** The level at which every skill of the grade starts. */
  level: number;
  goal?: number;
}

/** Where a learner starts in one subject. Grades below the start are skipped. */
export interface SubjectPlan {
  subject: Subject;
  startGrade: number;
  grades: GradeStart[];
  weeklyMinutes?: number;
}

export function enrollmentFor(plan: SubjectPlan, maxGrade: number): Enrollment {
  const startGrade = Math.min(plan.startGrade, maxGrade);
  return {
    subject: plan.subject,
    startGrade,
    currentGrade: startGrade,
    stopGrade: Math.min(startGrade + 1, maxGrade),
    weeklyMinutes: plan.weeklyMinutes ?? DEFAULT_WEEKLY_MINUTES[plan.subject],
  };
}
