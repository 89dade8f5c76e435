import { STAFF } from "@/lib/domain/access/routes";
import { fullName } from "@/lib/domain/classes/names";
import type { ClassSummary } from "@/lib/domain/classes/views";
import { classScope } from "../access/class-scope";
import { requireAccess } from "../access/require-access";
import { learnerScope } from "../access/scope";
import type { Context } from "../context";

export async function listClasses({ db, actor }: Context): Promise<ClassSummary[]> {
  requireAccess(actor, STAFF);
  const classes = await db.class.findMany({
    where: classScope(actor),
    include: {
      organization: { select: { id: true, name: true } },
      teachers: { select: { teacher: { select: { firstName: true, lastName: true } } } },
      _count: {
        select: { members: { where: { learner: { archivedAt: null, ...learnerScope(actor) } } } },
      },
    },
  });
  return classes
    .map(({ id, name, schoolGrade, archivedAt, organization, teachers, _count }) => ({
      id,
      name,
      schoolGrade,
      organization,
      archived: archivedAt !== null,
      learnerCount: _count.members,
      teachers: teachers.map(({ teacher }) => fullName(teacher)).sort(),
    }))
    .sort((one, other) => one.name.localeCompare(other.name, "en", { numeric: true }));
}
