import { showClassCode } from "@/lib/domain/classes/pictures";
import type { SystemContext } from "../context";
import { listPictureCards } from "../picture-sign-in/picture-cards";
import { setPictureSignIn } from "../picture-sign-in/set-picture-sign-in";
import { SUNFLOWERS } from "./cast";
import type { DemoMember } from "./seed-demo-school";

/** Turns it on for the Kindergarten class, and returns each child's card in words, by their id. */
export async function seedPictureSignIn(
  ctx: SystemContext,
  members: DemoMember[],
): Promise<Map<string, string>> {
  const notes = new Map<string, string>();
  const teacher = members.find(
    ({ person }) => person.class === SUNFLOWERS && person.role === "schoolTeacher",
  );
  if (!teacher) return notes;
  const asTeacher = { ...ctx, actor: teacher.actor };
  const { id: classId } = await ctx.db.class.findFirstOrThrow({
    where: { teachers: { some: { teacherId: teacher.actor.id } } },
  });
  await setPictureSignIn(asTeacher, classId, true);
  for (const { id, picture } of await listPictureCards(asTeacher, classId)) {
    if (!picture) continue;
    const labels = picture.pictures.map(({ label }) => label).join(", ");
    notes.set(id, `Class code ${showClassCode(picture.classCode)}, pictures ${labels}`);
  }
  return notes;
}
