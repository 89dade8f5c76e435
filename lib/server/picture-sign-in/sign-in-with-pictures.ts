import { readClassCode } from "@/lib/domain/classes/pictures";
import type { SystemContext } from "../context";
import { badRequest, notFound } from "../errors";
import { admit, type SignInResult } from "../sign-in/sign-in";
import { countAttempt } from "../sign-in/throttle";
import { findPictureClasses } from "./picture-classes";

interface PictureAttempt {
  classCode: string;
  learnerId: string;
  pictures: number[];
}

/** Wrong pictures count against the account just as wrong passwords do. */
export async function signInWithPictures(
  ctx: SystemContext,
  { classCode, learnerId, pictures }: PictureAttempt,
): Promise<SignInResult> {
  const [found] = await findPictureClasses(ctx.db, { signInCode: readClassCode(classCode) });
  const child = found?.children.find(({ id }) => id === learnerId);
  if (!child) throw notFound("Learner");

  await countAttempt(ctx, child.username);
  const user = await ctx.db.user.findFirst({
    where: { id: child.id, picturePassword: { equals: pictures } },
    include: { organization: true, freezes: true },
  });
  if (!user) throw badRequest("Those are not your pictures. Try again.");
  return admit(ctx, user);
}
