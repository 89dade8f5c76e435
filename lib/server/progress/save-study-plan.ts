import { skillsOf } from "@/lib/domain/course/course";
import { GRADES } from "@/lib/domain/course/grades";
import { SUBJECTS } from "@/lib/domain/course/subjects";
import { newProgress } from "@/lib/domain/practice/skill-progress";
import {
  enrollmentFor,
  type PresetMinutes,
  type SubjectPlan,
} from "@/lib/domain/practice/study-plan";
import { newGradeRecord } from "@/lib/domain/scoring/standing";
import type { Actor, Context, Db, SystemContext } from "../context";
import { currentCourse } from "../course/current-course";
import { settings } from "../settings";
import { updateWeeks } from "../weeks/current-week";
import { schoolGradeOrDefault } from "./current-grades";
import { withLearnerLock } from "./lock-learner";
import { updateGradeRecord } from "./update-grade-record";

/**
 * Places a learner and plans their week, in one transaction. Levels are raised to the plan's and
 * never lowered, so work already done is kept. The caller checks who may do this.
 */
export function saveStudyPlan(
  ctx: SystemContext,
  learner: Actor,
  plans: SubjectPlan[],
): Promise<void> {
  return withLearnerLock(ctx, learner.id, async (tx) => {
    for (const plan of plans) await saveSubjectPlan(tx.db, learner.id, plan);
    await tx.db.user.updateMany({
      where: { id: learner.id, placedAt: null },
      data: { placedAt: tx.now },
    });
    if (plans.length > 0) await updateWeeks(tx, learner, { placed: true });
  });
}

/** The offer beside the placement test. A subject that is already placed stays as it is. */
export function startAtSchoolGrade(ctx: Context): Promise<void> {
  const { actor } = ctx;
  return withLearnerLock(ctx, actor.id, async (tx) => {
    const enrolled = await tx.db.enrollment.findMany({ where: { learnerId: actor.id } });
    const plans = SUBJECTS.filter(
      (subject) => !enrolled.some((each) => each.subject === subject),
    ).map((subject) => ({ subject, startGrade: schoolGradeOrDefault(actor), grades: [] }));
    await saveStudyPlan(tx, actor, plans);
  });
}

async function saveSubjectPlan(db: Db, learnerId: string, plan: SubjectPlan): Promise<void> {
  const { subject } = plan;
  const { presetMinutes } = await db.user.findUniqueOrThrow({
    where: { id: learnerId },
    select: { presetMinutes: true },
  });
  const weeklyMinutes = plan.weeklyMinutes ?? (presetMinutes as PresetMinutes)[subject];
  const enrollment = enrollmentFor({ ...plan, weeklyMinutes }, settings().maxGrade);
  await db.enrollment.upsert({
    where: { learnerId_subject: { learnerId, subject } },
    create: { learnerId, ...enrollment },
    update: { ...enrollment, weeklyMinutes: plan.weeklyMinutes },
  });

  const skipped = GRADES.filter(
    (grade) =>
      grade < enrollment.startGrade ||
      (grade > enrollment.startGrade &&
        plan.grades.some((each) => each.grade === grade && each.skip)),
  );
  const records = skipped.map((grade) => ({ learnerId, ...newGradeRecord(subject, grade) }));
  await db.gradeRecord.createMany({ data: records, skipDuplicates: true });
  for (const isSkipped of [true, false]) {
    await db.gradeRecord.updateMany({
      where: { learnerId, subject, grade: isSkipped ? { in: skipped } : { notIn: skipped } },
      data: { skipped: isSkipped },
    });
  }

  for (const { grade, level, goal } of plan.grades.filter(
    (each) => !skipped.includes(each.grade),
  )) {
    if (goal !== undefined) await updateGradeRecord(db, learnerId, { subject, grade }, { goal });
    if (level === 0) continue;
    await db.skillProgress.createMany({
      data: skillsOf(currentCourse(), grade, subject).map((skill) => ({
        learnerId,
        ...newProgress(skill, level),
      })),
      skipDuplicates: true,
    });
    await db.skillProgress.updateMany({
      where: { learnerId, subject, grade, level: { lt: level } },
      data: { level, makeUp: false, learned: true, stuck: false },
    });
  }
}
