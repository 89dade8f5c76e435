import type { TimeAllowance } from "../access/time-allowance";
import type { Subject } from "../course/subjects";
import type { PictureCard } from "./pictures";

export const WEEKLY_MINUTES_RANGE = { min: 10, max: 600 };
/** Each card costs a password hash, so a long list is asked for in parts. */
export const CARDS_PER_CALL = 50;

export interface Named {
  id: string;
  name: string;
}

export interface ClassSummary extends Named {
  schoolGrade: number | null;
  archived: boolean;
  organization: Named;
  learnerCount: number;
  teachers: string[];
}

export interface ClassLearner extends Named {
  firstName: string;
  lastName: string;
  username: string;
  email: string | null;
  schoolGrade: number | null;
  archived: boolean;
  placed: boolean;
  /** Placed, but with a placement test to take. */
  placementOpen: boolean;
  hasPassword: boolean;
  timeAllowance: TimeAllowance;
  /** The grade is null until the subject is placed. */
  subjects: Record<Subject, { grade: number | null; weeklyMinutes: number }>;
}

export interface SignInCard extends Named {
  username: string;
  /** Null on a card that only repeats the pictures. */
  password: string | null;
  picture: PictureCard | null;
}

export interface GoalFields {
  day: string;
  vocGrade: number | null;
  vocScore: number | null;
  laGrade: number | null;
  laScore: number | null;
  reward: string;
}

export interface LearnerSettings {
  learner: ClassLearner;
  picture: PictureCard | null;
  goals: (GoalFields & { id: string })[];
  assignedSkills: Named[];
  lockedGrades: { subject: Subject; grade: number }[];
  /** The score that completes the grade being worked on. */
  gradeGoals: Partial<Record<Subject, number>>;
}

/** What the dialogs that change learners need to know about their organisation. */
export interface ActionSetting {
  classes: Named[];
  maxGrade: number;
  today: string;
  learnersSeeGoals: boolean;
}
