import { STAFF_ROLES } from "@/lib/domain/access/roles";
import type { Standings } from "@/lib/domain/placement/views";
import { requireAccess } from "../access/require-access";
import { learnerScope } from "../access/scope";
import type { Context } from "../context";
import { standingsFrom } from "./load-standings";
import { COUNTING, OLDEST_FIRST } from "./test-store";

export interface PlacementRow {
  status: "notStarted" | "testing" | "placed";
  standings: Standings;
}

/** How far each learner is with placement, by id. Those out of scope are left out. */
export async function listPlacements(
  { db, actor }: Context,
  learnerIds: string[],
): Promise<Map<string, PlacementRow>> {
  requireAccess(actor, { roles: STAFF_ROLES });
  const learners = await db.user.findMany({
    where: { id: { in: learnerIds }, ...learnerScope(actor) },
    select: {
      ...{ id: true, schoolGrade: true, placedAt: true, placementOpen: true, keptSubject: true },
      placementTests: { where: COUNTING, omit: { progress: true }, orderBy: OLDEST_FIRST },
    },
  });
  return new Map(
    learners.map(({ id, schoolGrade, placedAt, placementOpen, keptSubject, placementTests }) => {
      const kept = placementOpen ? keptSubject : null;
      const underway = placementTests.some(({ subject }) => subject !== kept)
        ? "testing"
        : "notStarted";
      const status = placedAt && !placementOpen ? "placed" : underway;
      return [id, { status, standings: standingsFrom(placementTests, schoolGrade ?? 0, kept) }];
    }),
  );
}
