import { type Subject, SUBJECTS } from "@/lib/domain/course/subjects";
import { hasTestsLeft, type Standings } from "@/lib/domain/placement/views";
import type { SubjectPlan } from "@/lib/domain/practice/study-plan";
import type { Actor, SystemContext } from "../context";
import { saveStudyPlan } from "../progress/save-study-plan";
import { loadStandings } from "./load-standings";

/** Saves the plans, and says whether the learner may go on testing. The caller holds their lock. */
export async function applyPlans(
  tx: SystemContext,
  learner: Actor,
  plans: SubjectPlan[],
  { placementOpen }: { placementOpen: boolean },
): Promise<void> {
  await saveStudyPlan(tx, learner, plans);
  await tx.db.user.updateMany({ where: { id: learner.id }, data: { placementOpen } });
}

/** The plans of `subjects`, and of any other that the learner has no place in yet. */
export async function plansFor(
  { db }: SystemContext,
  learner: Actor,
  standings: Standings,
  subjects: Subject[],
): Promise<SubjectPlan[]> {
  const enrolled = await db.enrollment.findMany({ where: { learnerId: learner.id } });
  return SUBJECTS.filter(
    (subject) => subjects.includes(subject) || !enrolled.some((each) => each.subject === subject),
  ).map((subject) => standings[subject].plan);
}

/** The subjects whose results may move the learner. */
export function testedSubjects(standings: Standings): Subject[] {
  return SUBJECTS.filter(
    (subject) => !standings[subject].kept && standings[subject].results.length > 0,
  );
}

/** The learner can start work at once, and still take the other subject's tests. */
export async function applyFinishedSubject(
  tx: SystemContext,
  learner: Actor,
  subject: Subject,
): Promise<void> {
  const standings = await loadStandings(tx.db, learner);
  if (standings[subject].kept) return;
  const plans = await plansFor(tx, learner, standings, [subject]);
  await applyPlans(tx, learner, plans, { placementOpen: hasTestsLeft(standings) });
}
