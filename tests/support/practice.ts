import { currentSlot } from "@/lib/domain/practice/session";
import { newProgress } from "@/lib/domain/practice/skill-progress";
import { rightResponse, wrongResponse } from "@/lib/domain/problems/model-responses";
import { shuffleProblem } from "@/lib/domain/problems/shuffle-problem";
import { seededRandom } from "@/lib/domain/random";
import { currentCourse } from "@/lib/server/course/current-course";
import { problemVersion } from "@/lib/server/course/problem-versions";
import { database } from "@/lib/server/database/client";
import { newId } from "@/lib/server/ids";
import { toSession } from "@/lib/server/practice/session-store";

export const gradeSkills = (subject, grade = 4) =>
  currentCourse().grades.get(grade).skills[subject];

export function setLevel(learner, skill, level) {
  const progress = newProgress(skill, level);
  return database().skillProgress.upsert({
    where: { learnerId_skillId: { learnerId: learner.id, skillId: skill.id } },
    create: { learnerId: learner.id, ...progress },
    update: progress,
  });
}

/** Disables every other skill of this one's grade and subject. */
export function keepOnly(learner, skill) {
  const others = gradeSkills(skill.subject, skill.grade).filter(({ id }) => id !== skill.id);
  return database().disabledSkill.createMany({
    data: others.map(({ id }) => ({ id: newId(), learnerId: learner.id, skillId: id })),
  });
}

export function storedProgress(learner, skill) {
  return database().skillProgress.findFirst({
    where: { learnerId: learner.id, skillId: skill.id },
  });
}

/** Looks behind the screen at a slot (the current one unless given): its problem, key and a mistake. */
export async function peek(sessionId, index?: number) {
  const session = toSession(
    await database().practiceSession.findUniqueOrThrow({ where: { id: sessionId } }),
  );
  const slotIndex = index ?? currentSlot(session);
  const slot = session.slots[slotIndex];
  const problem = shuffleProblem(await problemVersion(database(), slot.problemHash), slot.seed);
  return {
    session,
    problem,
    address: { session_uuid: sessionId, problem_id: slotIndex },
    right: rightResponse(problem),
    wrong: wrongResponse(problem, seededRandom(1)),
  };
}
