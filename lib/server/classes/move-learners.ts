import { requireActiveClass, requireClass } from "../access/class-scope";
import type { Context } from "../context";
import { badRequest } from "../errors";
import { changeLearners } from "../learners/change-learners";
import { giveMissingPictures } from "../picture-sign-in/picture-passwords";

interface Move {
  learnerIds: string[];
  /** With only one of the two, learners leave a class or join one more. */
  fromClassId?: string;
  toClassId?: string;
}

export async function moveLearners(ctx: Context, move: Move): Promise<void> {
  const { learnerIds, fromClassId, toClassId } = move;
  if (fromClassId === toClassId) throw badRequest("Choose another class.");
  const from = fromClassId ? await requireClass(ctx, fromClassId) : null;
  const to = toClassId ? await requireActiveClass(ctx, toClassId) : null;
  const event = {
    action: !to ? "Removed from a class" : from ? "Moved to a class" : "Added to a class",
    classId: toClassId ?? fromClassId,
  };
  await changeLearners(ctx, learnerIds, event, async ({ db }, learners) => {
    if (from) {
      await db.classMember.deleteMany({
        where: { classId: from.id, learnerId: { in: learnerIds } },
      });
    }
    if (!to) return;
    if (learners.some(({ organization }) => organization.id !== to.organizationId)) {
      throw badRequest("A learner can only join a class of their own school.");
    }
    await db.classMember.createMany({
      data: learners.map(({ id }) => ({ classId: to.id, learnerId: id })),
      skipDuplicates: true,
    });
    await giveMissingPictures(db, [to.id]);
  });
}
