import { resolveTimeAllowance } from "@/lib/domain/access/time-allowance";
import { byName, fullName } from "@/lib/domain/classes/names";
import type { ClassLearner } from "@/lib/domain/classes/views";
import type { Subject } from "@/lib/domain/course/subjects";
import { DEFAULT_WEEKLY_MINUTES, type PresetMinutes } from "@/lib/domain/practice/study-plan";
import { BY_NAME, requireClass } from "../access/class-scope";
import { learnerScope } from "../access/scope";
import { NO_PASSWORD } from "../accounts/passwords";
import type { Context } from "../context";
import type { Prisma } from "../database/generated/client";

/** Archived learners included. */
export async function listClassLearners(ctx: Context, classId: string): Promise<ClassLearner[]> {
  await requireClass(ctx, classId);
  return findClassLearners(ctx, { memberships: { some: { classId } } });
}

export async function findClassLearners(
  { db, actor }: Context,
  where: Prisma.UserWhereInput,
): Promise<ClassLearner[]> {
  const users = await db.user.findMany({
    where: { ...where, ...learnerScope(actor) },
    include: { enrollments: true },
    orderBy: BY_NAME,
  });
  return users.sort(byName).map((user) => {
    const inSubject = (subject: Subject): ClassLearner["subjects"][Subject] => {
      const enrollment = user.enrollments.find((each) => each.subject === subject);
      return {
        grade: enrollment?.currentGrade ?? null,
        weeklyMinutes:
          enrollment?.weeklyMinutes ??
          (user.presetMinutes as PresetMinutes)[subject] ??
          DEFAULT_WEEKLY_MINUTES[subject],
      };
    };
    return {
      id: user.id,
      name: fullName(user),
      firstName: user.firstName,
      lastName: user.lastName,
      username: user.username,
      email: user.email,
      schoolGrade: user.schoolGrade,
      archived: user.archivedAt !== null,
      placed: user.placedAt !== null,
      placementOpen: user.placementOpen,
      hasPassword: user.passwordHash !== NO_PASSWORD,
      timeAllowance: resolveTimeAllowance(user.timeAllowance, user.schoolGrade),
      subjects: { la: inSubject("la"), voc: inSubject("voc") },
    };
  });
}
