import { SECTION_OF } from "@/lib/domain/course/subjects";
import type { ProblemAction } from "@/lib/domain/practice/apply-action";
import type { PracticeTarget } from "@/lib/domain/practice/links";
import type { Lesson } from "@/lib/domain/practice/session";
import type { ActionReply, ReportReason, SessionView } from "@/lib/domain/practice/views";
import { call, type CallReply } from "./call";
import { readActionReply, readSession } from "./practice-replies";

export interface ProblemAddress {
  sessionId: string;
  slot: number;
}

/** Starts or resumes a session. Null when a proficiency set has nothing to ask. */
export async function openSession({
  kind,
  subject,
  grade,
  skillId,
  path,
}: PracticeTarget): Promise<SessionView | null> {
  const params = { section_type: SECTION_OF[subject], grade_id: grade, path };
  if (kind === "learning") {
    return readSession(
      kind,
      await call("/content:skillLearning", { ...params, skill_id: skillId ?? "" }),
    );
  }
  const reply = await (kind === "afficiency"
    ? call("/afficiency", params)
    : call("/proficiency:takeProficiency", { ...params, current_grade: grade }));
  return reply.session_uuid === null ? null : readSession(kind, reply);
}

function send(
  { sessionId, slot }: ProblemAddress,
  action: ProblemAction,
): Promise<CallReply<"/userpractice:getHint">> {
  const params = { session_uuid: sessionId, problem_id: slot };
  switch (action.type) {
    case "shown":
      return call("/userpractice:problemShown", params);
    case "hint":
      return call("/userpractice:getHint", { ...params, up_to: action.upTo });
    case "reveal":
      return call("/userpractice:showSolution", params);
    case "answer":
      return call("/userpractice:saveUserPracticeAnswer", {
        ...params,
        group_answer: action.response,
        try: action.tryNumber,
      });
  }
}

/** Safe to repeat when an answer carries its `tryNumber` and a hint its `upTo`. */
export async function actOnProblem(
  address: ProblemAddress,
  action: ProblemAction,
): Promise<ActionReply> {
  return readActionReply(await send(address, action));
}

export async function saveLessonPlace(
  sessionId: string,
  place: Partial<Omit<Lesson, "streak">>,
): Promise<void> {
  await call("/userpractice:learningUpdateIndex", {
    session_uuid: sessionId,
    stage: place.stage,
    demo_status: { currentStep: place.demoStep, demoComplete: place.demoDone },
  });
}

export async function reportTabHidden(sessionId: string, hidden: boolean): Promise<void> {
  await call(
    "/useractivity:saveUserActivityData",
    { session_uuid: sessionId, hidden },
    { keepalive: true },
  );
}

export async function reportProblem(
  { sessionId, slot }: ProblemAddress,
  reason: ReportReason,
  note: string,
): Promise<void> {
  await call("/userpractice:reportProblem", {
    session_uuid: sessionId,
    problem_id: slot,
    reason,
    note,
  });
}
