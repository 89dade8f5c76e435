import { canPractice, enrollmentIn } from "@/lib/domain/assignments/learner";
import { assignAgain } from "@/lib/domain/assignments/plan-week";
import { requireLearners } from "../access/class-scope";
import { recordAudit } from "../audit/record-audit";
import type { Actor, Context } from "../context";
import { currentCourse } from "../course/current-course";
import { conflict, notFound } from "../errors";
import { changeWeek } from "./change-week";
import { currentWeek } from "./current-week";

export interface SkillAssignment {
  learnerIds: string[];
  skillId: string;
}

/**
 * Puts a skill of any grade first in each learner's week. Returns those who were left out, because
 * they are not placed in its subject, or it is disabled or locked for them.
 */
export async function assignSkill(
  ctx: Context,
  { learnerIds, skillId }: SkillAssignment,
): Promise<{ leftOut: Actor[] }> {
  const actors = await requireLearners(ctx, learnerIds);
  const skill = currentCourse().skills.get(skillId);
  if (!skill) throw notFound("Skill");

  const leftOut: Actor[] = [];
  for (const actor of actors) {
    // Closing last week first keeps its finished row from standing for the new assignment.
    const { learner } = await currentWeek(ctx, actor);
    if (!enrollmentIn(learner, skill.subject) || !canPractice(learner, { ...skill, skillId })) {
      leftOut.push(actor);
      continue;
    }
    const data = { learnerId: actor.id, skillId, createdAt: ctx.now };
    await ctx.db.assignedSkill.createMany({ data, skipDuplicates: true });
    await changeWeek(ctx, actor, (week, latest) => assignAgain(latest, week, skillId, ctx.now));
  }
  if (leftOut.length === actors.length) {
    throw conflict(
      "Nobody chosen can work on this skill. Check that they are placed, and that it is not disabled or locked.",
    );
  }
  const users = actors.filter((actor) => !leftOut.includes(actor));
  await recordAudit(ctx, { action: "Assigned a skill", detail: skill.name, users });
  return { leftOut };
}

/** A row that has been started stays, as do its points. */
export async function unassignSkill(
  ctx: Context,
  { learnerIds, skillId }: SkillAssignment,
): Promise<void> {
  const actors = await requireLearners(ctx, learnerIds);
  await ctx.db.assignedSkill.deleteMany({ where: { learnerId: { in: learnerIds }, skillId } });
  const detail = currentCourse().skills.get(skillId)?.name;
  await recordAudit(ctx, { action: "Took back an assigned skill", detail, users: actors });
  for (const actor of actors) await currentWeek(ctx, actor);
}
