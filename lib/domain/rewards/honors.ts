import { addDays, type LocalDay } from "../access/local-day";
import type { Subject } from "../course/subjects";
import { defaultGoal } from "../scoring/score";
import { DAY_MS } from "../time";

const QUARTERS = 4;
const STAR_SCORES = [20, 40, 60, 80];

export const TOTAL_STARS = STAR_SCORES.length + 1;

/** How far ahead of the expected position each honor begins, in grades. */
const HONOR_LEADS = { honor: 0.5, highHonor: 1 } as const;
export type Honor = keyof typeof HONOR_LEADS;

/** Both are "MM-DD". */
export interface SchoolYear {
  schoolYearStart: string;
  schoolYearEnd: string;
}

export interface GradeScore {
  grade: number;
  highestScore: number;
}

export interface Achievement {
  kind: Honor | "gradeGoal";
  subject: Subject;
  /** The grade completed, or the school grade in which the honor was reached. */
  grade: number;
  /** The grade again, or the last day of the quarter through which the honor is held. */
  reference: string;
  createdAt: Date;
}

/** To a hundredth of a score, so that equal positions compare as equal. */
export function roundPosition(position: number): number {
  return Math.round(position * 10_000) / 10_000;
}

export function positionOf({ grade, highestScore }: GradeScore): number {
  return roundPosition(grade + highestScore / 100);
}

/** A position as a grade and a score in it: 5.5 is grade 5 with 50, and 5 is grade 5 with 0. */
export function gradeScoreAt(position: number): GradeScore {
  const grade = Math.floor(position);
  return { grade, highestScore: Math.round((position - grade) * 10_000) / 100 };
}

export function starsFor(highestScore: number, goal: number): number {
  if (highestScore >= goal) return TOTAL_STARS;
  return STAR_SCORES.filter((score) => highestScore >= score).length;
}

/** The school year that a day is in. The summer belongs to the year before it. */
export function schoolYearOf(
  { schoolYearStart, schoolYearEnd }: SchoolYear,
  day: LocalDay,
): { firstDay: LocalDay; lastDay: LocalDay; nextFirstDay: LocalDay } {
  const year = Number(day.slice(0, 4)) - Number(day.slice(5) < schoolYearStart);
  return {
    firstDay: `${year}-${schoolYearStart}`,
    lastDay: `${year + Number(schoolYearEnd <= schoolYearStart)}-${schoolYearEnd}`,
    nextFirstDay: `${year + 1}-${schoolYearStart}`,
  };
}

/** The quarter's last day, and the share of the school year gone by then. */
export function quarterOf(year: SchoolYear, day: LocalDay): { lastDay: LocalDay; share: number } {
  const { firstDay, lastDay, nextFirstDay } = schoolYearOf(year, day);
  const days = (Date.parse(lastDay) - Date.parse(firstDay)) / DAY_MS;
  for (let quarter = 1; quarter <= QUARTERS; quarter++) {
    const end = addDays(firstDay, Math.round((days * quarter) / QUARTERS));
    if (day <= end) return { lastDay: end, share: quarter / QUARTERS };
  }
  return { lastDay: addDays(nextFirstDay, -1), share: 1 };
}

/** The positions that earn each honor by the end of a quarter. */
export interface HonorTargets extends Record<Honor, number> {
  targetDate: LocalDay;
}

export function honorTargets(
  schoolGrade: number,
  year: SchoolYear,
  today: LocalDay,
  maxGrade: number,
): HonorTargets {
  const { lastDay, share } = quarterOf(year, today);
  const top = positionOf({ grade: maxGrade, highestScore: defaultGoal(maxGrade) });
  const target = (honor: Honor): number => Math.min(schoolGrade + share + HONOR_LEADS[honor], top);
  return { targetDate: lastDay, honor: target("honor"), highHonor: target("highHonor") };
}

/** `held` is what the learner has already reached in this subject and quarter. */
export function honorOf(
  position: number,
  targets: HonorTargets,
  held: Achievement["kind"][] = [],
): Honor | null {
  const honors = ["highHonor", "honor"] as const;
  return honors.find((honor) => position >= targets[honor] || held.includes(honor)) ?? null;
}

/** One subject's honor, and what each would take. */
export interface HonorStatus extends HonorTargets {
  status: Honor | null;
}

export interface SubjectHonor extends HonorStatus, GradeScore {
  goal: number;
  stars: number;
}

export type Honors = Partial<Record<Subject, SubjectHonor>>;
