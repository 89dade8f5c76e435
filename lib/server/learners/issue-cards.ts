import { fullName } from "@/lib/domain/classes/names";
import type { SignInCard } from "@/lib/domain/classes/views";
import { requireLearners } from "../access/class-scope";
import { hashPassword, randomPassword } from "../accounts/passwords";
import type { Actor, Context } from "../context";
import { findPictureCards } from "../picture-sign-in/picture-cards";
import { randomPictures } from "../picture-sign-in/picture-passwords";
import { clearFailures } from "../sign-in/throttle";
import { changeLearners } from "./change-learners";

/** Gives these learners, and nobody else, new passwords and pictures. They are shown only this once. */
export async function issueCards(
  ctx: Context,
  learnerIds: string[],
  classId?: string,
): Promise<SignInCard[]> {
  const learners = await requireLearners(ctx, learnerIds);
  const issued: { learner: Actor; password: string; passwordHash: string }[] = [];
  // One at a time and outside the transaction, so that others can sign in meanwhile.
  for (const learner of learners) {
    const password = randomPassword();
    issued.push({ learner, password, passwordHash: await hashPassword(password) });
  }
  await changeLearners(ctx, learnerIds, { action: "Gave new passwords" }, async (tx) => {
    for (const { learner, passwordHash } of issued) {
      await tx.db.user.updateMany({
        where: { id: learner.id },
        data: { passwordHash, picturePassword: randomPictures() },
      });
      await clearFailures(tx, learner.username);
    }
    await tx.db.signIn.deleteMany({ where: { userId: { in: learnerIds } } });
  });
  const pictures = await findPictureCards(ctx, learnerIds, classId);
  return issued.map(({ learner, password }) => ({
    id: learner.id,
    name: fullName(learner),
    username: learner.username,
    password,
    picture: pictures.get(learner.id) ?? null,
  }));
}
