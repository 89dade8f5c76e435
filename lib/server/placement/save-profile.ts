import { isLearner } from "@/lib/domain/access/roles";
import { resolveTimeAllowance } from "@/lib/domain/access/time-allowance";
import { profileLocks } from "@/lib/domain/placement/standing";
import type { Actor, Context } from "../context";

export interface Profile {
  firstName?: string;
  lastName?: string;
  schoolGrade?: number;
}

/** Saves the details that are the actor's to give, and returns the actor as they now are. */
export async function saveProfile({ db, actor }: Context, profile: Profile): Promise<Actor> {
  const locks = profileLocks(actor);
  const data = {
    firstName: locks.firstName ? undefined : profile.firstName,
    lastName: locks.lastName ? undefined : profile.lastName,
    schoolGrade: locks.schoolGrade ? undefined : profile.schoolGrade,
  };
  if (!isLearner(actor.role) || Object.values(data).every((value) => value === undefined)) {
    return actor;
  }
  const { firstName, lastName, schoolGrade, timeAllowance } = await db.user.update({
    where: { id: actor.id },
    data,
  });
  return {
    ...{ ...actor, firstName, lastName, schoolGrade },
    timeAllowance: resolveTimeAllowance(timeAllowance, schoolGrade),
  };
}
