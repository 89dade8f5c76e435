import { expect, type Page } from "playwright/test";
import type { Skill } from "@/lib/domain/course/course";
import { allWordProblems } from "@/lib/domain/course/word-problems";
import { problemsLink } from "@/lib/domain/practice/links";
import { currentSlot } from "@/lib/domain/practice/session";
import { rightResponse, wrongResponse } from "@/lib/domain/problems/model-responses";
import type { Problem } from "@/lib/domain/problems/problem";
import type { ProblemType } from "@/lib/domain/problems/problem-types";
import { shuffleProblem } from "@/lib/domain/problems/shuffle-problem";
import { seededRandom } from "@/lib/domain/random";
import type { Actor } from "@/lib/server/context";
import { currentCourse } from "@/lib/server/course/current-course";
import {
  problemHash,
  problemVersion,
  storeProblemVersions,
} from "@/lib/server/course/problem-versions";
import { database } from "@/lib/server/database/client";
import { openSession } from "@/lib/server/practice/open-session";
import { toSession } from "@/lib/server/practice/session-store";
import { makeContext } from "@/tests/support/factories";
import { setLevel } from "@/tests/support/practice";
import { answerInBrowser, mouse } from "./answer-in-browser";

export const button = (page: Page, name: string | RegExp) =>
  page.getByRole("button", { name, exact: true });

export const missOf = (shuffled: Problem) => wrongResponse(shuffled, seededRandom(1));

export const lessonLink = ({ subject, grade, id }: Skill) =>
  problemsLink({ kind: "learning", subject, grade, skillId: id });

/** The problems of a grade's first word, and all of its exercises. */
export function problemsOf(grade: number): Problem[] {
  const course = currentCourse();
  const { la, voc } = course.grades.get(grade)!.skills;
  return [...allWordProblems(voc[0]!, course), ...la.flatMap((skill) => skill.exercises)];
}

export function sampleOf(type: ProblemType, grade = 4): Problem {
  const sample = problemsOf(grade).find((each) => each.type === type && each.parts.length === 1);
  if (!sample) throw new Error(`Grade ${grade} has no ${type} problem.`);
  return sample;
}

/** Opens a proficiency set of just these problems, and returns them as the learner sees them. */
export async function openProblems(
  page: Page,
  learner: Actor,
  problems: Problem[],
  limitSeconds?: number,
) {
  const db = database();
  const skill = currentCourse().skills.get(problems[0]!.skillId)!;
  const target = { kind: "proficiency", subject: skill.subject, grade: skill.grade } as const;
  for (const { skillId } of problems) {
    await setLevel(learner, currentCourse().skills.get(skillId)!, 2);
  }
  const { id } = (await openSession(makeContext(learner, { now: new Date() }), target))!;
  const [planned] = toSession(await db.practiceSession.findUniqueOrThrow({ where: { id } })).slots;
  const slots = problems.map((problem, seed) => ({
    ...planned,
    problemId: problem.id,
    problemHash: problemHash(problem),
    skillId: problem.skillId,
    seed,
    limitSeconds: limitSeconds ?? null,
  }));
  await storeProblemVersions(db, problems);
  await db.practiceSession.update({ where: { id }, data: { slots } });
  await page.goto(problemsLink(target));
  await expect(button(page, "Submit Answer")).toBeVisible();
  return problems.map((problem, seed) => shuffleProblem(problem, seed));
}

/** The current exercise, or another slot, of the learner's open session, with its key. */
export async function shownProblem(learner: Actor, index?: number): Promise<Problem> {
  const db = database();
  const session = toSession(
    await db.practiceSession.findFirstOrThrow({ where: { learnerId: learner.id, ending: null } }),
  );
  const slot = session.slots[index ?? currentSlot(session)!]!;
  return shuffleProblem(await problemVersion(db, slot.problemHash), slot.seed);
}

export async function submit(page: Page, shuffled: Problem, right: boolean, hands = mouse) {
  await answerInBrowser(page, shuffled, right ? rightResponse(shuffled) : missOf(shuffled), hands);
  await hands.press(button(page, "Submit Answer"));
  const verdict = right ? "Correct!" : "Incorrect. Try Again.";
  await expect(page.getByText(verdict, { exact: true })).toBeVisible();
}

/** Answers the problem on screen rightly, and presses the button that leads on. */
export async function solve(
  page: Page,
  learner: Actor,
  onward: string,
  hands = mouse,
  slot?: number,
) {
  await expect(button(page, "Submit Answer")).toBeVisible();
  await submit(page, await shownProblem(learner, slot), true, hands);
  await hands.press(button(page, onward));
}

export const answersOf = (learner: Actor) =>
  database().practiceStep.count({ where: { learnerId: learner.id, kind: "answer" } });
