import { isStaff, MEMBER_ROLES } from "@/lib/domain/access/roles";
import { type Subject, SUBJECTS } from "@/lib/domain/course/subjects";
import { MINI_SETUP_GRADES } from "@/lib/domain/placement/placement-plan";
import { ALREADY_SET_UP, awaitsPlacement } from "@/lib/domain/placement/standing";
import type { Standings } from "@/lib/domain/placement/views";
import type { SubjectPlan } from "@/lib/domain/practice/study-plan";
import { requireAccess } from "../access/require-access";
import { requireLearner } from "../access/scope";
import { findActor } from "../access/to-actor";
import { recordAudit } from "../audit/record-audit";
import type { Actor, Context } from "../context";
import { badRequest, conflict, notFound } from "../errors";
import { withLearnerLock } from "../progress/lock-learner";
import { applyPlans, plansFor, testedSubjects } from "./apply-plan";
import { loadStandings } from "./load-standings";

const MINI_SETUP_SCHOOL_GRADE = 1;

export interface SetupRequest {
  userId?: string;
  /** Left out, the plan comes from the tests. From a learner, it can only be a mini setup's grade. */
  plans?: SubjectPlan[];
}

/** A learner sets up once; staff can do it again at any time. */
export async function setUpAccount(ctx: Context, { userId, plans }: SetupRequest): Promise<void> {
  requireAccess(ctx.actor, { roles: MEMBER_ROLES });
  const { id } = await requireLearner(ctx, userId);
  await withLearnerLock(ctx, id, async (tx) => {
    // Read again under the lock, so that the second half of a double click sees the first.
    const learner = await findActor(tx.db, { id });
    if (!learner) throw notFound("Learner");
    if (learner.role === "test") throw conflict("Enroll this trial to apply its study plan.");

    const own = id === ctx.actor.id;
    // With weeks of their own, staff would be ranked and paid among the children.
    if (isStaff(learner.role)) throw conflict("Only a learner's account can be set up.");
    if (own && (plans ? learner.placed : !awaitsPlacement(learner))) throw conflict(ALREADY_SET_UP);
    if (own)
      requireAccess(learner, { roles: MEMBER_ROLES, toggle: plans ? "miniSetup" : "accountSetup" });
    const chosen = plans && own ? await miniSetup(tx, learner, plans) : plans;

    const standings = await loadStandings(tx.db, learner);
    const tested =
      own && learner.placed ? await testedAnew(tx, learner, standings) : testedSubjects(standings);
    const fromTests = await plansFor(tx, learner, standings, chosen ? [] : tested);
    const rest = fromTests.filter(
      ({ subject }) => !chosen?.some((plan) => plan.subject === subject),
    );
    await applyPlans(tx, learner, [...(chosen ?? []), ...rest], { placementOpen: false });
    await recordAudit(tx, { action: "Set a study plan", users: [learner] });
  });
}

/** Results that gave the first plan are not applied twice, which would undo the progress since. */
async function testedAnew(
  { db }: Context,
  { id }: Actor,
  standings: Standings,
): Promise<Subject[]> {
  const { placedAt } = await db.user.findUniqueOrThrow({
    where: { id },
    select: { placedAt: true },
  });
  return testedSubjects(standings).filter((subject) =>
    standings[subject].results.some(({ endedAt }) => Number(endedAt) > Number(placedAt)),
  );
}

async function miniSetup(
  { db }: Context,
  learner: Actor,
  asked: SubjectPlan[],
): Promise<SubjectPlan[]> {
  const startGrade = MINI_SETUP_GRADES.find((grade) =>
    asked.every((plan) => plan.startGrade === grade),
  );
  if (startGrade === undefined)
    throw badRequest("Mini setup starts both subjects at Grade 2, 3 or 4.");
  await db.user.updateMany({
    where: { id: learner.id, schoolGrade: null },
    data: { schoolGrade: MINI_SETUP_SCHOOL_GRADE },
  });
  return SUBJECTS.map((subject) => ({ subject, startGrade, grades: [] }));
}
