import { isStaff } from "@/lib/domain/access/roles";
import { allSlots } from "@/lib/domain/placement/test";
import type { AnswerDetail, TestRecord } from "@/lib/domain/placement/views";
import { describeQuestion, describeResponse } from "@/lib/domain/problems/describe";
import { rightResponse } from "@/lib/domain/problems/model-responses";
import { shuffleProblem } from "@/lib/domain/problems/shuffle-problem";
import { requireLearner } from "../access/scope";
import type { Actor, Context } from "../context";
import { currentCourse } from "../course/current-course";
import { problemVersion } from "../course/problem-versions";
import { conflict } from "../errors";
import { requireVisibleTest } from "./test-store";

export interface TestResult {
  learner: Actor;
  test: TestRecord;
  answers: AnswerDetail[];
}

/** An ended test, answer by answer. An open one is refused, since it would give feedback. */
export async function getTestResult(ctx: Context, testId: string): Promise<TestResult> {
  const { progress, ...test } = await requireVisibleTest(ctx, testId);
  if (test.status !== "ended") throw conflict("This test has no result yet.");
  const answers: AnswerDetail[] = [];
  for (const { topic, problemHash, seed, answer } of allSlots(progress)) {
    if (!answer) continue;
    const problem = shuffleProblem(await problemVersion(ctx.db, problemHash), seed);
    answers.push({
      topic,
      skill: currentCourse().skills.get(problem.skillId)?.name ?? "",
      question: describeQuestion(problem),
      given: answer.response && describeResponse(problem, answer.response),
      right: answer.right,
      key: isStaff(ctx.actor.role) ? describeResponse(problem, rightResponse(problem)) : null,
      seconds: answer.seconds,
    });
  }
  return { learner: await requireLearner(ctx, test.learnerId), test, answers };
}
