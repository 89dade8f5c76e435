import { gradeName } from "@/lib/domain/course/grades";
import type { Audience } from "@/lib/domain/course/skill-switches";
import { type Subject, SUBJECT_NAMES } from "@/lib/domain/course/subjects";
import { recordAudit } from "../audit/record-audit";
import type { Context } from "../context";
import { currentCourse } from "../course/current-course";
import { inTransaction } from "../database/transaction";
import { notFound } from "../errors";
import { newId } from "../ids";
import { requireAudience } from "./audience";

export interface SkillSwitching {
  audience: Audience;
  subject: Subject;
  grade: number;
  chapter: number;
  /** The whole chapter unless given. */
  skillIds?: string[];
  /** Each is flipped unless this is given. */
  enable?: boolean;
}

export async function switchSkills(ctx: Context, request: SkillSwitching): Promise<void> {
  const { audience, subject, grade, enable } = request;
  const { owner, organizationId } = await requireAudience(ctx, audience);
  const chapter = currentCourse().grades.get(grade)?.chapters[subject][request.chapter - 1];
  if (!chapter) throw notFound("Chapter");
  const skills = chapter.skills.filter(({ id }) => request.skillIds?.includes(id) ?? true);
  if (request.skillIds && skills.length < new Set(request.skillIds).size) throw notFound("Skill");

  await inTransaction(ctx, async (tx) => {
    const where = { ...owner, skillId: { in: skills.map(({ id }) => id) } };
    const wereOff = new Set(
      (await tx.db.disabledSkill.findMany({ where })).map((row) => row.skillId),
    );
    const turnOff = skills.filter(({ id }) => !(enable ?? wereOff.has(id)));
    await tx.db.disabledSkill.deleteMany({ where });
    await tx.db.disabledSkill.createMany({
      data: turnOff.map(({ id }) => ({ id: newId(), skillId: id, ...owner })),
      skipDuplicates: true,
    });
    const what = request.skillIds ? skills.map(({ name }) => name).join(", ") : chapter.name;
    await recordAudit(tx, {
      action: turnOff.length > 0 ? "Disabled skills" : "Enabled skills",
      detail: `${gradeName(grade)} ${SUBJECT_NAMES[subject]}: ${what}`,
      users: audience.learnerId === undefined ? [] : [{ id: audience.learnerId }],
      classId: "classId" in owner ? owner.classId : undefined,
      organizationId,
    });
  });
}
