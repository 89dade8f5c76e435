import type { Subject } from "@/lib/domain/course/subjects";
import type { Honor } from "@/lib/domain/rewards/honors";
import type { Context } from "../context";
import { currentGrades } from "../progress/current-grades";
import { getHonors } from "../rewards/get-honors";

export interface OwnRecord {
  grades: Record<Subject, number>;
  /** One for each subject in which an honor is held. */
  honors: Honor[];
  createdById: string | null;
}

/** What the caller's record holds beyond the actor, which every request loads. */
export async function getOwnRecord(ctx: Context): Promise<OwnRecord> {
  const { db, actor } = ctx;
  const { createdById } = await db.user.findUniqueOrThrow({
    where: { id: actor.id },
    select: { createdById: true },
  });
  const honors = actor.placed ? Object.values(await getHonors(ctx)) : [];
  return {
    grades: await currentGrades(db, actor),
    honors: honors.flatMap(({ status }) => status ?? []),
    createdById,
  };
}
