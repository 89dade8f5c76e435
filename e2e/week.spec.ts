import type { Page } from "playwright/test";
import { practiceLink } from "@/lib/domain/practice/links";
import type { Actor } from "@/lib/server/context";
import { saveStudyPlan } from "@/lib/server/progress/save-study-plan";
import { getThisWeek } from "@/lib/server/weeks/get-this-week";
import { makeContext } from "@/tests/support/factories";
import { expectAccessible } from "./support/accessibility";
import { expect, test } from "./support/fixtures";
import { button, solve } from "./support/practice";

const contextOf = (learner: Actor) => makeContext(learner, { now: new Date() });
const offer = (page: Page) => page.getByRole("dialog", { name: "Congratulations!" });

/** Sets a week of so many words, whichever day of it this is, and opens its first task. */
async function startWeek(page: Page, learner: Actor, words: number) {
  let week;
  for (let weeklyMinutes = 1; (week?.assigned.length ?? 0) < words; weeklyMinutes++) {
    const plan = { subject: "voc", startGrade: 4, grades: [], weeklyMinutes } as const;
    await saveStudyPlan(contextOf(learner), learner, [plan]);
    week = await getThisWeek(contextOf(learner));
  }
  await page.goto(practiceLink(week.next.task));
  return week.assigned;
}

async function learnWord(page: Page, learner: Actor) {
  await button(page, "Start Practice").click();
  await solve(page, learner, "Next Problem");
  await solve(page, learner, "Next Skill");
}

test("an assigned lesson leads to the next task, and the last to extra work", async ({
  page,
  learner,
}) => {
  const [, second] = await startWeek(page, learner, 2);
  await learnWord(page, learner);
  const report = page.getByRole("dialog", { name: "Learning Session Report" });
  await expect(report).toContainText(`Up next: ${second.title}`);
  await expect(report).toContainText("50%");
  await expectAccessible(page);
  await button(page, "Yes").click();

  await learnWord(page, learner);
  await expect(offer(page)).toContainText("Would you like to earn more credit?");
  await expectAccessible(page);
  await button(page, "Yes").click();
  await expect(page).toHaveURL(/path=2/);
  await expect(button(page, "Submit Answer")).toBeVisible();
});

test("a lost connection on the way to extra work is explained", async ({
  page,
  learner,
  expectedErrors,
}) => {
  expectedErrors.push(/ERR_FAILED/);
  await startWeek(page, learner, 1);
  await page.route("**/userassignment", (route) => route.abort());
  await learnWord(page, learner);
  await expect(page.getByRole("dialog", { name: "Your next task did not load" })).toBeVisible();
  await page.unrouteAll();
  await button(page, "Try Again").click();
  await expect(offer(page)).toBeVisible();

  await page.route("**/userassignment", (route) => route.abort());
  await button(page, "Yes").click();
  await expect(
    page.getByRole("dialog", { name: "Failed to Create Extra Assignments" }),
  ).toContainText(
    "Sorry! Something went wrong when creating extra assignments. Please contact your tutor!",
  );
  await button(page, "OK").click();
  await expect(page).not.toHaveURL(/problems/);
});
