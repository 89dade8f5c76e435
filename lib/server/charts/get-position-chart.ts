import { ROLES } from "@/lib/domain/access/roles";
import type { Rule } from "@/lib/domain/access/rule";
import type { BarChart } from "@/lib/domain/charts/chart";
import { positionChart } from "@/lib/domain/charts/position-chart";
import type { Subject } from "@/lib/domain/course/subjects";
import { positionOf } from "@/lib/domain/rewards/honors";
import { requireAccess } from "../access/require-access";
import type { Context } from "../context";
import { gradeMates, STANDINGS, type Standings } from "../peers/peer-group-read";

export const MAY_SEE_POSITION: Rule = { roles: ROLES, toggle: "myPosition" };

/** One school grade of the actor's organisation. Null when it has too few learners to hide among. */
export async function getPositionChart(
  { db, actor }: Context,
  subject: Subject,
  schoolGrade: number,
): Promise<BarChart | null> {
  requireAccess(actor, MAY_SEE_POSITION);
  const learners = await db.$queryRaw<{ id: string; standings: Standings }[]>`
    SELECT u."id", ${STANDINGS} FROM "User" u
    WHERE ${gradeMates(actor.organization.id, schoolGrade)}`;
  const placed = learners.flatMap(({ id, standings }) => {
    const standing = standings?.[subject];
    return standing ? { id, position: positionOf(standing) } : [];
  });
  const own = placed.find(({ id }) => id === actor.id)?.position ?? null;
  const positions = placed.map(({ position }) => position);
  return positionChart({ subject, schoolGrade, positions, own });
}
