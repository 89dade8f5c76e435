import type { Subject } from "@/lib/domain/course/subjects";
import { testableGrades } from "@/lib/domain/placement/choose-problems";
import { subjectStanding } from "@/lib/domain/placement/standing";
import type { Standings, SubjectStanding, TestRecord } from "@/lib/domain/placement/views";
import type { Actor, Db } from "../context";
import { currentCourse } from "../course/current-course";
import { schoolGradeOrDefault } from "../progress/current-grades";
import { settings } from "../settings";
import { COUNTING, findRecords } from "./test-store";

export function offeredGrades(subject: Subject): number[] {
  return testableGrades(currentCourse(), subject, settings().maxGrade);
}

export function standingsFrom(
  tests: TestRecord[],
  schoolGrade: number,
  keptSubject: Subject | null = null,
): Standings {
  const standing = (subject: Subject): SubjectStanding =>
    subjectStanding({
      subject,
      tests,
      schoolGrade,
      offered: offeredGrades(subject),
      kept: subject === keptSubject,
    });
  return { la: standing("la"), voc: standing("voc") };
}

export async function loadStandings(db: Db, learner: Actor): Promise<Standings> {
  const tests = await findRecords(db, { learnerId: learner.id, ...COUNTING });
  return standingsFrom(tests, schoolGradeOrDefault(learner), await findKeptSubject(db, learner.id));
}

export async function findKeptSubject(db: Db, id: string): Promise<Subject | null> {
  const user = await db.user.findFirst({
    where: { id, placementOpen: true },
    select: { keptSubject: true },
  });
  return user?.keptSubject ?? null;
}
