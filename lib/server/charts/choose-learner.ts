import { isStaff } from "@/lib/domain/access/roles";
import { isAllowed } from "@/lib/domain/access/rule";
import type { ListedUser } from "@/lib/domain/activity/activity";
import { fullName } from "@/lib/domain/classes/names";
import { requireLearner } from "../access/scope";
import { listUsers, MAY_LIST_USERS } from "../activity/list-users";
import type { Context } from "../context";

interface LearnerChoice {
  /** Null for staff who have not chosen one. */
  learner: ListedUser | null;
  /** Null for someone who may not list learners. */
  learners: ListedUser[] | null;
}

export async function chooseLearner(ctx: Context, userId?: string): Promise<LearnerChoice> {
  const user = await requireLearner(ctx, userId);
  const { id, username } = user;
  const learner = isStaff(user.role) ? null : { id, username, name: fullName(user) };
  if (!isAllowed(ctx.actor, MAY_LIST_USERS)) return { learner, learners: null };
  const learners = await listUsers(ctx, "all");
  // A link may name someone beyond the end of a long list.
  if (learner && !learners.some((each) => each.id === id)) learners.unshift(learner);
  return { learner, learners };
}
