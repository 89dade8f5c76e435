import { STAFF } from "@/lib/domain/access/routes";
import { classScope } from "../access/class-scope";
import { requireAccess } from "../access/require-access";
import { learnerScope } from "../access/scope";
import { toActor } from "../access/to-actor";
import type { Actor, Context } from "../context";
import { notFound } from "../errors";

export interface LearnerHeading {
  learner: Actor;
  archived: boolean;
  /** Only those that the actor may open. */
  classes: { id: string; name: string }[];
}

export async function getLearnerHeading(ctx: Context, learnerId: string): Promise<LearnerHeading> {
  requireAccess(ctx.actor, STAFF);
  const user = await ctx.db.user.findFirst({
    where: { id: learnerId, ...learnerScope(ctx.actor) },
    include: {
      organization: true,
      memberships: {
        where: { class: { archivedAt: null, ...classScope(ctx.actor) } },
        select: { class: { select: { id: true, name: true } } },
        orderBy: { class: { name: "asc" } },
      },
    },
  });
  if (!user) throw notFound("Learner");
  return {
    learner: toActor(user),
    archived: user.archivedAt !== null,
    classes: user.memberships.map((membership) => membership.class),
  };
}
