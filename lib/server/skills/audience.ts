import { isAdmin, STAFF_ROLES } from "@/lib/domain/access/roles";
import type { Rule } from "@/lib/domain/access/rule";
import { fullName } from "@/lib/domain/classes/names";
import type { Audience } from "@/lib/domain/course/skill-switches";
import { requireClass } from "../access/class-scope";
import { requireAccess } from "../access/require-access";
import { requireLearner } from "../access/scope";
import type { Context } from "../context";
import { badRequest } from "../errors";

export const MAY_MANAGE_SKILLS: Rule = { roles: STAFF_ROLES, toggle: "skillManagement" };

export interface CheckedAudience {
  name: string;
  organizationId: string;
  grade: number | null;
  /** The column that its own switches are stored under. */
  owner: { organizationId: string } | { classId: string } | { learnerId: string };
}

export async function requireAudience(
  ctx: Context,
  { classId, learnerId }: Audience,
): Promise<CheckedAudience> {
  const { actor } = ctx;
  requireAccess(actor, MAY_MANAGE_SKILLS);
  if (learnerId !== undefined) {
    const learner = await requireLearner(ctx, learnerId);
    return {
      name: fullName(learner),
      organizationId: learner.organization.id,
      grade: learner.schoolGrade,
      owner: { learnerId },
    };
  }
  if (classId !== undefined) {
    const { name, organizationId, schoolGrade: grade } = await requireClass(ctx, classId);
    return { name, organizationId, grade, owner: { classId } };
  }
  if (!isAdmin(actor.role))
    throw badRequest("Name a class or a learner. Only admins switch skills for everyone.");
  const { id: organizationId, name } = actor.organization;
  return { name, organizationId, grade: null, owner: { organizationId } };
}
