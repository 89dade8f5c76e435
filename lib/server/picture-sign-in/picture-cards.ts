import type { PictureCard } from "@/lib/domain/classes/pictures";
import type { SignInCard } from "@/lib/domain/classes/views";
import { classScope } from "../access/class-scope";
import { listClassLearners } from "../classes/list-class-learners";
import type { Context } from "../context";
import { findPictureClasses, passwordPictures } from "./picture-classes";

/** For learners whom the caller has found in scope. One in two classes gets the given one's code. */
export async function findPictureCards(
  { db, actor }: Context,
  learnerIds: string[],
  classId?: string,
): Promise<Map<string, PictureCard>> {
  const classes = await findPictureClasses(db, {
    ...classScope(actor),
    members: { some: { learnerId: { in: learnerIds } } },
  });
  const pictures = await passwordPictures(db);
  const cards = new Map<string, PictureCard>();
  for (const { id, code, children } of classes) {
    for (const child of children.filter((each) => learnerIds.includes(each.id))) {
      if (cards.has(child.id) && id !== classId) continue;
      cards.set(child.id, {
        classCode: code,
        animal: child.animal,
        pictures: child.picturePassword.flatMap((index) => pictures[index] ?? []),
      });
    }
  }
  return cards;
}

/** Cards with only the pictures, which can be printed again without changing anything. */
export async function listPictureCards(ctx: Context, classId: string): Promise<SignInCard[]> {
  const learners = await listClassLearners(ctx, classId);
  const ids = learners.map(({ id }) => id);
  const cards = await findPictureCards(ctx, ids, classId);
  return learners.flatMap(({ id, name, username }) => {
    const picture = cards.get(id);
    return picture ? [{ id, name, username, password: null, picture }] : [];
  });
}
