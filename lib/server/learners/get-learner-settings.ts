import { localDay } from "@/lib/domain/access/local-day";
import { STAFF } from "@/lib/domain/access/routes";
import type { ActionSetting, LearnerSettings } from "@/lib/domain/classes/views";
import { SUBJECTS } from "@/lib/domain/course/subjects";
import { newGradeRecord } from "@/lib/domain/scoring/standing";
import { classScope } from "../access/class-scope";
import { requireAccess } from "../access/require-access";
import { findClassLearners } from "../classes/list-class-learners";
import type { Context } from "../context";
import { currentCourse } from "../course/current-course";
import { notFound } from "../errors";
import { findPictureCards } from "../picture-sign-in/picture-cards";
import { settings } from "../settings";

export async function getLearnerSettings(ctx: Context, id: string): Promise<LearnerSettings> {
  requireAccess(ctx.actor, STAFF);
  const [learner] = await findClassLearners(ctx, { id });
  if (!learner) throw notFound("Learner");
  const { goals, assignedSkills, gradeRecords } = await ctx.db.user.findUniqueOrThrow({
    where: { id },
    select: {
      goals: { orderBy: { day: "asc" }, omit: { learnerId: true, createdAt: true } },
      assignedSkills: { orderBy: { createdAt: "asc" } },
      gradeRecords: { orderBy: [{ subject: "asc" }, { grade: "asc" }] },
    },
  });
  const gradeGoals: LearnerSettings["gradeGoals"] = {};
  for (const subject of SUBJECTS) {
    const { grade } = learner.subjects[subject];
    if (grade === null) continue;
    const record = gradeRecords.find((each) => each.subject === subject && each.grade === grade);
    gradeGoals[subject] = (record ?? newGradeRecord(subject, grade)).goal;
  }
  return {
    learner,
    picture: (await findPictureCards(ctx, [id])).get(id) ?? null,
    goals,
    gradeGoals,
    assignedSkills: assignedSkills.flatMap(({ skillId }) => {
      const skill = currentCourse().skills.get(skillId);
      return skill ? [{ id: skillId, name: skill.name }] : [];
    }),
    lockedGrades: gradeRecords
      .filter(({ locked }) => locked)
      .map(({ subject, grade }) => ({ subject, grade })),
  };
}

/** For the organisation of a class or a learner that the caller has found in scope. */
export async function getActionSetting(ctx: Context, id: string): Promise<ActionSetting> {
  const { classes, timeZone, license, goalsEnabled } = await ctx.db.organization.findUniqueOrThrow({
    where: { id },
    include: {
      classes: {
        where: { archivedAt: null, ...classScope(ctx.actor) },
        select: { id: true, name: true },
        orderBy: { name: "asc" },
      },
    },
  });
  return {
    classes,
    maxGrade: settings().maxGrade,
    today: localDay(ctx.now, timeZone),
    learnersSeeGoals: license === "INDIVIDUAL" || goalsEnabled,
  };
}
