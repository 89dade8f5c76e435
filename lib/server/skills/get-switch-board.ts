import { isAdmin } from "@/lib/domain/access/roles";
import { fullName } from "@/lib/domain/classes/names";
import type { Audience, SkillSwitch, SwitchBoard } from "@/lib/domain/course/skill-switches";
import type { Subject } from "@/lib/domain/course/subjects";
import { BY_NAME, classScope } from "../access/class-scope";
import { requireAccess } from "../access/require-access";
import { learnerScope } from "../access/scope";
import type { Context } from "../context";
import { schoolGradeOrDefault } from "../progress/current-grades";
import { chapterOptions } from "../review/skill-problems";
import { type CheckedAudience, MAY_MANAGE_SKILLS, requireAudience } from "./audience";

/** Beyond this many, a learner is reached from their own page. */
const MOST_LEARNERS_LISTED = 200;

export interface BoardQuery {
  /** The actor's widest audience unless given. */
  audience?: Audience;
  subject: Subject;
  grade?: number;
}

/** Null for staff who have no class or learner yet. */
export async function getSwitchBoard(ctx: Context, query: BoardQuery): Promise<SwitchBoard | null> {
  requireAccess(ctx.actor, MAY_MANAGE_SKILLS);
  const audiences = await listAudiences(ctx);
  const audience = query.audience ?? audiences[0];
  if (!audience) return null;
  const checked = await requireAudience(ctx, audience);
  const listed = audiences.some(
    (each) => each.classId === audience.classId && each.learnerId === audience.learnerId,
  );
  const { subject, grade = checked.grade ?? schoolGradeOrDefault(ctx.actor) } = query;
  return {
    audience,
    audiences: listed ? audiences : [...audiences, { ...audience, name: checked.name }],
    subject,
    grade,
    chapters: await switchedChapters(ctx, checked, subject, grade),
  };
}

async function listAudiences({ db, actor }: Context): Promise<SwitchBoard["audiences"]> {
  const classes = await db.class.findMany({
    where: { ...classScope(actor), archivedAt: null },
    orderBy: { name: "asc" },
  });
  const learners = await db.user.findMany({
    where: { ...learnerScope(actor), archivedAt: null, role: { not: "test" } },
    select: { id: true, firstName: true, lastName: true },
    orderBy: BY_NAME,
    take: MOST_LEARNERS_LISTED + 1,
  });
  return [
    ...(isAdmin(actor.role) ? [{ name: actor.organization.name }] : []),
    ...classes.map(({ id, name }) => ({ classId: id, name })),
    ...(learners.length > MOST_LEARNERS_LISTED ? [] : learners).map((learner) => ({
      learnerId: learner.id,
      name: fullName(learner),
    })),
  ];
}

export async function switchedChapters(
  { db }: Context,
  { owner, organizationId }: CheckedAudience,
  subject: Subject,
  grade: number,
): Promise<SwitchBoard["chapters"]> {
  const inTheirClasses =
    "learnerId" in owner ? [{ class: { archivedAt: null, members: { some: owner } } }] : [];
  const rows = await db.disabledSkill.findMany({
    where: { OR: [owner, { organizationId }, ...inTheirClasses] },
  });
  const switchOf = ({ id, name }: { id: string; name: string }): SkillSwitch => {
    const off = rows.filter((row) => row.skillId === id);
    const byOrganization = !("organizationId" in owner) && off.some((row) => row.organizationId);
    const byClass = "learnerId" in owner && off.some((row) => row.classId);
    return {
      id,
      name,
      enabled: off.length === 0,
      offFor: byOrganization ? "organization" : byClass ? "class" : null,
    };
  };
  return chapterOptions(grade, subject).map((chapter) => ({
    ...chapter,
    skills: chapter.skills.map(switchOf),
  }));
}
