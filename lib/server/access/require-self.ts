import type { Context } from "../context";
import { notFound } from "../errors";

/** For what nobody may do on another's behalf, such as answering a problem. */
export function requireSelf({ actor }: Context, userId?: string): void {
  if (userId !== undefined && userId !== actor.id) throw notFound("Learner");
}
