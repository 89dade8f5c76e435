import {
  animalName,
  assignAnimals,
  type ClassDoor,
  mayUsePictures,
  type NamedPicture,
  PASSWORD_PICTURES,
  readClassCode,
} from "@/lib/domain/classes/pictures";
import type { Named } from "@/lib/domain/classes/views";
import type { Db, SystemContext } from "../context";
import type { Prisma } from "../database/generated/client";
import { mediaLinks } from "../media/media-links";

interface Child {
  id: string;
  username: string;
  firstName: string;
  lastName: string;
  picturePassword: number[];
  animal: NamedPicture;
}

interface PictureClass extends Named {
  code: string;
  children: Child[];
}

/** The classes that have picture sign-in on, each with the children who may use it. */
export async function findPictureClasses(
  db: Db,
  where: Prisma.ClassWhereInput,
): Promise<PictureClass[]> {
  const classes = await db.class.findMany({
    where: { AND: [where, { archivedAt: null, signInCode: { not: null } }] },
    include: { members: { select: { learner: true }, orderBy: { learnerId: "asc" } } },
    orderBy: { createdAt: "asc" },
  });
  const media = await mediaLinks(db);
  return classes.map(({ id, name, signInCode, members }) => {
    const animals = assignAnimals(members.map(({ learner }) => learner.id));
    const children = members
      .map(({ learner }) => learner)
      .filter((each) => !each.archivedAt && mayUsePictures(each.schoolGrade))
      .filter((each) => each.picturePassword.length > 0)
      .map(({ id, username, firstName, lastName, picturePassword }) => {
        const icon = animals.get(id) as string;
        const animal = { url: media.picture(icon), label: animalName(icon) };
        return { id, username, firstName, lastName, picturePassword, animal };
      });
    return { id, name, code: signInCode as string, children };
  });
}

export async function passwordPictures(db: Db): Promise<NamedPicture[]> {
  const media = await mediaLinks(db);
  return PASSWORD_PICTURES.map(({ icon, label }) => ({ url: media.picture(icon), label }));
}

const INSTRUCTIONS: ClassDoor["speech"] = {
  findName: "Find your animal and your name. Tap it.",
  tapPictures: "Tap your three secret pictures.",
  tryAgain: "Those are not your pictures. Look at your card, and try again.",
  askTeacher: "Please ask your teacher for help.",
};

/** What anyone with the code may see: first names and initials, and nothing else of the children. */
export async function openClassDoor(
  { db }: SystemContext,
  code: string,
): Promise<ClassDoor | null> {
  const [found] = await findPictureClasses(db, { signInCode: readClassCode(code) });
  if (!found) return null;
  const media = await mediaLinks(db);
  const spoken = Object.entries(INSTRUCTIONS).map(([key, text]) => [key, media.speech(text)]);
  return {
    name: found.name,
    code: found.code,
    children: found.children
      .map(({ id, firstName, lastName: [initial], animal }) => ({
        id,
        name: initial ? `${firstName} ${initial}.` : firstName,
        animal,
      }))
      .sort((one, other) => one.name.localeCompare(other.name, "en")),
    pictures: await passwordPictures(db),
    speech: Object.fromEntries(spoken) as ClassDoor["speech"],
  };
}
