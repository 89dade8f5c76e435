// A learner with a lesson open, and the answers that they will give to it.
import { API_BASE } from "@/lib/api/paths";
import { skillsOf } from "@/lib/domain/course/course";
import { rightResponse, wrongResponse } from "@/lib/domain/problems/model-responses";
import type { ProblemResponse } from "@/lib/domain/problems/prompt";
import { shuffleProblem } from "@/lib/domain/problems/shuffle-problem";
import type { Actor, Db, SystemContext } from "@/lib/server/context";
import { currentCourse } from "@/lib/server/course/current-course";
import { problemVersion } from "@/lib/server/course/problem-versions";
import { openSession } from "@/lib/server/practice/open-session";
import { loadOwnSession } from "@/lib/server/practice/session-store";
import { issueToken } from "@/lib/server/sign-in/sign-in";
import { measure, send } from "./load";

/** Which exercises are right at the first try. A miss is followed by the right answer, and the last passes. */
const FIRST_TRIES = [true, false, true, false, true, true];
export const ANSWERS_PER_LESSON = FIRST_TRIES.length + FIRST_TRIES.filter((right) => !right).length;

interface PlannedAnswer {
  problem_id: number;
  try: number;
  group_answer: ProblemResponse;
  right: boolean;
}

export interface Pupil {
  learner: Actor;
  token: string;
  sessionId: string;
  answers: PlannedAnswer[];
  /** How many of them the server has acknowledged. */
  given: number;
}

export class RefusedError extends Error {
  constructor(
    readonly status: number,
    text: string,
  ) {
    super(`The server answered ${status}: ${text.slice(0, 200)}`);
  }
}

/** `round` picks another lesson for the same learners. Sign-ins are dated now, whatever `ctx` says. */
export async function seatPupils(
  ctx: SystemContext,
  learners: Actor[],
  round = 0,
): Promise<Pupil[]> {
  const skills = skillsOf(currentCourse(), 4, "la");
  const pupils: Pupil[] = [];
  await measure(learners.length, 4, async (index) => {
    const actor = learners[index] as Actor;
    const skillId = skills[(index + round) % skills.length]?.id;
    const view = await openSession(
      { ...ctx, actor },
      { kind: "learning", subject: "la", grade: 4, skillId, path: 1 },
    );
    const { id: sessionId, slots } = await loadOwnSession({ ...ctx, actor }, view?.id ?? "");
    const answers: PlannedAnswer[] = [];
    for (const [position, slot] of slots
      .filter(({ assisted }) => !assisted)
      .slice(0, FIRST_TRIES.length)
      .entries()) {
      const problem = shuffleProblem(await problemVersion(ctx.db, slot.problemHash), slot.seed);
      for (const [tried, right] of (FIRST_TRIES[position] ? [true] : [false, true]).entries()) {
        const group_answer = right ? rightResponse(problem) : wrongResponse(problem, ctx.random);
        answers.push({ problem_id: slots.indexOf(slot), try: tried + 1, group_answer, right });
      }
    }
    const token = await issueToken({ ...ctx, now: new Date() }, actor.id);
    pupils[index] = { learner: actor, token, sessionId, answers, given: 0 };
  });
  return pupils;
}

async function practiceCall(
  url: string,
  pupil: Pupil,
  name: string,
): Promise<{ problem: { status: string; tries: number } }> {
  const params = { session_uuid: pupil.sessionId, ...pupil.answers[pupil.given] };
  const reply = await send(`${url}${API_BASE}/userpractice`, pupil.token, {
    function: name,
    params,
  });
  if (reply.status !== 200) throw new RefusedError(reply.status, reply.text);
  return JSON.parse(reply.text);
}

/** What the browser sends when a new problem appears. */
export async function showProblem(url: string, pupil: Pupil): Promise<void> {
  if (pupil.answers[pupil.given]?.try === 1) await practiceCall(url, pupil, "problemShown");
}

export async function giveAnswer(url: string, pupil: Pupil): Promise<void> {
  const answer = pupil.answers[pupil.given];
  const { problem } = await practiceCall(url, pupil, "saveUserPracticeAnswer");
  if (problem.tries !== answer?.try || (problem.status === "right") !== answer.right) {
    throw new Error(`Answer ${pupil.given + 1} of session ${pupil.sessionId} was marked wrongly.`);
  }
  pupil.given++;
}

/** Every acknowledged answer is stored, once. Returns how many there are. */
export async function verifyStored(db: Db, pupils: Pupil[]): Promise<number> {
  const counts = await db.practiceStep.groupBy({
    by: ["sessionId"],
    where: { sessionId: { in: pupils.map(({ sessionId }) => sessionId) }, kind: "answer" },
    _count: true,
  });
  const stored = new Map(counts.map(({ sessionId, _count }) => [sessionId, _count]));
  const off = pupils.filter(({ sessionId, given }) => (stored.get(sessionId) ?? 0) !== given);
  if (off.length > 0)
    throw new Error(`${off.length} sessions do not hold the answers that were acknowledged.`);
  return pupils.reduce((sum, { given }) => sum + given, 0);
}
