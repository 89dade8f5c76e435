import type { Learner } from "../assignments/learner";
import { type Course, skillsOf } from "../course/course";
import { GRADES } from "../course/grades";
import { newProgress } from "../practice/skill-progress";
import { enrollmentFor, type SubjectPlan } from "../practice/study-plan";
import { newGradeRecord } from "../scoring/standing";

export interface Enrollee {
  course: Course;
  maxGrade: number;
  schoolGrade: number;
  timeZone: string;
  plans: SubjectPlan[];
}

/** A learner in memory who has just been placed, with no days off. */
export function newLearner({ course, maxGrade, schoolGrade, timeZone, plans }: Enrollee): Learner {
  const enrollments = plans.map((plan) => enrollmentFor(plan, maxGrade));
  const records = enrollments.flatMap(({ subject, startGrade }) =>
    GRADES.slice(0, startGrade).map((grade) => ({
      ...newGradeRecord(subject, grade),
      skipped: true,
    })),
  );
  const known = plans.flatMap(({ subject, grades }) =>
    grades
      .filter(({ level }) => level > 0)
      .flatMap(({ grade, level }) =>
        skillsOf(course, grade, subject).map((skill) => newProgress(skill, level)),
      ),
  );
  const subscription = { start: null, end: null };
  return {
    ...{ course, maxGrade, schoolGrade, enrollments, records },
    schoolYear: { schoolYearStart: "08-25", schoolYearEnd: "06-10" },
    calendar: { timeZone, holidays: [], freezes: [], subscription, archived: false },
    skills: new Map(known.map((progress) => [progress.skillId, progress])),
    disabledSkillIds: new Set(),
    assignedSkillIds: [],
  };
}
