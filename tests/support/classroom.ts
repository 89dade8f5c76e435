import type { NewUser } from "@/lib/server/accounts/create-user";
import { makeClass, makeUser } from "./factories";

/** A teacher whose class holds Ada Okafor and Ben Liu. */
export async function makeClassroom(learners: Partial<NewUser> = {}) {
  const teacher = await makeUser({ role: "schoolTeacher" });
  const shared = { organizationId: teacher.organization.id, ...learners };
  const ada = await makeUser({ firstName: "Ada", lastName: "Okafor", ...shared });
  const ben = await makeUser({ firstName: "Ben", lastName: "Liu", ...shared });
  const { id: classId } = await makeClass(teacher, [ada, ben]);
  return { teacher, ada, ben, classId };
}
