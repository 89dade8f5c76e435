import { randomInt } from "node:crypto";
import { PASSWORD_PICTURES, PICTURES_IN_PASSWORD } from "@/lib/domain/classes/pictures";
import type { Db } from "../context";

export function randomPictures(): number[] {
  const chosen = new Set<number>();
  while (chosen.size < PICTURES_IN_PASSWORD) chosen.add(randomInt(PASSWORD_PICTURES.length));
  return [...chosen];
}

/** For the members of those classes that sign in with pictures. */
export async function giveMissingPictures(db: Db, classIds: string[]): Promise<void> {
  const learners = await db.user.findMany({
    where: {
      picturePassword: { isEmpty: true },
      memberships: { some: { classId: { in: classIds }, class: { signInCode: { not: null } } } },
    },
    select: { id: true },
  });
  for (const { id } of learners) {
    await db.user.updateMany({ where: { id }, data: { picturePassword: randomPictures() } });
  }
}
