import type { Page } from "playwright/test";
import { makeUser } from "@/tests/support/factories";
import { reload, storedTest, takeTest } from "@/tests/support/placement";
import { expectAccessible, expectNoSidewaysScroll } from "./support/accessibility";
import { logIn } from "./support/account";
import { fingers } from "./support/answer-in-browser";
import { expect, test } from "./support/fixtures";
import { answerRight, answerRun, giveUp, hydrated, openedTest, problem } from "./support/placement";
import { button } from "./support/practice";

const link = (page: Page, name: string) =>
  page.getByRole("main").getByRole("link", { name, exact: true });
const heading = (page: Page, name: string | RegExp) => page.getByRole("heading", { name });

async function visit(page: Page, address: string) {
  await page.goto(address);
  await hydrated(page);
}

async function startVocabulary(page: Page) {
  await visit(page, "/configTest");
  await page.getByLabel("Section type").selectOption("Vocabulary");
  await button(page, "Start Test").click();
  return openedTest(page);
}

test("from a new trial, through both subjects, to the plan, the inbox and enrolment", async ({
  page,
  context,
  signIn,
}) => {
  test.slow();
  const manager = await makeUser({ role: "accountManager", email: "manager@example.org" });
  await signIn(manager);
  await visit(page, "/getTestAccount");
  await page.getByLabel("Guardian's e-mail").fill("parent@example.org");
  await page.getByLabel("The guardian has agreed").check();
  await button(page, "Get Test Account").click();
  await expect(heading(page, "The trial account is ready")).toBeVisible();
  const [, username, password] = await page.getByRole("definition").allInnerTexts();
  await expectAccessible(page);

  await context.clearCookies();
  await page.goto("/login");
  await logIn(page, username!, password);
  await button(page, "Start Test").click();
  for (const field of [
    "your first name",
    "your last name",
    "your school grade",
    "section type",
    "test length",
  ]) {
    await expect(page.getByText(`Please input ${field}!`)).toBeVisible();
  }
  await page.getByLabel("First name").fill("<b>Ann</b>");
  await page.getByLabel("Last name").fill("Lee");
  await page.getByLabel("School grade").selectOption("Grade 4");
  await page.getByLabel("Section type").selectOption("Vocabulary");
  await button(page, "Start Test").click();

  const words = await openedTest(page);
  await expectAccessible(page);
  await answerRun(page, words, { to: 20, right: 15 });
  await expect(heading(page, "Thank you for taking the test.")).toBeVisible();
  await expect(page.getByRole("definition").first()).toHaveText("75.00%");
  await button(page, "View Test Details").click();
  await expect(page.getByRole("dialog").getByText("Correct", { exact: true })).toHaveCount(15);
  await page.keyboard.press("Escape");
  await button(page, "Start Part 2 Test").click();
  await giveUp(page);

  await button(page, "Start the Language Arts Test").click();
  const language = await openedTest(page);
  await answerRun(page, language, { to: 12, right: 12 });
  await expect(page.getByRole("dialog")).toContainText("Click OK to start part 2");
  await button(page, "OK").click();
  await answerRun(page, language, { to: 8, right: 5 });
  await button(page, "Start Part 2 Test").click();
  await giveUp(page);

  await link(page, "View Study Plan").click();
  await expect(page.getByText("<b>Ann</b> starts Language Arts at Grade 5")).toBeVisible();
  await expect(
    page.getByText("<b>Ann</b> starts Vocabulary at Grade 4, with a quick review"),
  ).toBeVisible();
  await expectAccessible(page);

  await signIn(manager);
  await page.goto("/inbox");
  await expect(link(page, "<b>Ann</b> Lee")).toHaveCount(4);
  await expectAccessible(page);
  await link(page, "<b>Ann</b> Lee").first().click();
  await expect(
    page.getByText("This mail was not sent. No mail service is set up.").first(),
  ).toBeVisible();
  await expect(page.getByText("To: Guardian, parent@example.org")).toBeVisible();
  await expect(
    page
      .frameLocator("details[open] iframe")
      .getByText("<b>Ann</b> starts Language Arts at Grade 5"),
  ).toBeVisible();

  await link(page, "Enroll").click();
  await page.getByLabel("Username").fill(`ann-${username}`);
  await expectAccessible(page);
  await button(page, "Enroll").click();
  await expect(heading(page, "Enrolled!")).toBeVisible();
  const { learnerId } = await storedTest(words);
  expect(await reload({ id: learnerId })).toMatchObject({
    role: "student",
    placed: true,
    placementOpen: false,
  });
});

test.describe("on a phone", () => {
  test.use({ hasTouch: true, viewport: { width: 390, height: 800 } });

  test("a Kindergartner gets through both subjects by taps alone, and is spoken to", async ({
    page,
    signIn,
    db,
  }) => {
    test.slow();
    const child = await makeUser({ schoolGrade: 0, lastName: "", placedAt: null });
    await signIn(child);
    const spoken: string[] = [];
    await page.route("**/readaloud", (route) => {
      spoken.push(route.request().postData() ?? "");
      return route.continue();
    });
    await visit(page, "/home");
    await expect.poll(() => spoken.join()).toContain("Welcome!");
    await link(page, "Take the placement test").tap();
    await button(page, "Next").tap();
    await expect(heading(page, "About the test")).toBeVisible();
    await expectAccessible(page);
    await button(page, "Next").tap();
    await expectNoSidewaysScroll(page);
    await button(page, "Start Test").tap();

    const language = await openedTest(page);
    await expect(page.getByRole("timer")).toHaveCount(0);
    await answerRun(page, language, { to: 12, right: 6 }, fingers);
    await button(page, "OK").tap();
    await answerRun(page, language, { to: 8, right: 2 }, fingers);
    await expect(page.getByText("Your Language Arts tests have been completed.")).toBeVisible();
    await button(page, "Start Test").tap();
    await answerRun(page, await openedTest(page), { to: 20, right: 3 }, fingers);

    await expect(link(page, "Start Learning")).toBeVisible();
    await expectNoSidewaysScroll(page);
    expect(spoken.join()).toContain("Tap the big green button");
    expect(await db.enrollment.findMany({ where: { learnerId: child.id } })).toMatchObject([
      { startGrade: 0 },
      { startGrade: 0 },
    ]);
    expect(await db.week.count({ where: { learnerId: child.id } })).toBe(1);
  });
});

test("an answer given offline is stored once, and a reload resumes after it", async ({
  page,
  context,
  signIn,
  advanceServerClock,
  expectedErrors,
}) => {
  expectedErrors.push(/ERR_INTERNET_DISCONNECTED/);
  await signIn(await makeUser({ role: "test" }));
  const id = await startVocabulary(page);
  await answerRun(page, id, { to: 7, right: 0 });
  await expect(problem(page, 8)).toBeVisible();
  await context.setOffline(true);
  await answerRight(page, id);
  await expect(page.getByText("Network Error! Unable to submit your answer.")).toBeVisible();
  await advanceServerClock(20_000);
  await context.setOffline(false);
  await page.reload();
  await expect(problem(page, 9)).toBeVisible();
  const answers = (await storedTest(id)).progress.sections[0]!.slots.flatMap(
    ({ answer }) => answer ?? [],
  );
  expect(answers.map(({ right }) => right)).toEqual([...Array(7).fill(false), true]);
});

test("the clock is the server's, and a closed browser loses no time", async ({
  page,
  signIn,
  db,
  advanceServerClock,
}) => {
  await signIn(await makeUser({ role: "test" }));
  await page.clock.setSystemTime(Date.now() - 5 * 60_000);
  const id = await startVocabulary(page);
  const shownMatchesServer = async () => {
    await expect(async () => {
      const [minutes, seconds] = /(\d):(\d\d)/
        .exec(await page.getByRole("timer").innerText())!
        .slice(1)
        .map(Number);
      const { progress, heardAt } = await storedTest(id);
      const left = 240 - progress.sections[0]!.usedSeconds;
      expect(heardAt.getTime()).toBeGreaterThan(Date.now());
      expect(left).toBeLessThanOrEqual(180);
      expect(left).toBeGreaterThan(60);
      expect(Math.abs(minutes! * 60 + seconds! - left)).toBeLessThan(3);
    }).toPass();
  };
  await advanceServerClock(60_000);
  await page.reload();
  await shownMatchesServer();

  await page.goto("about:blank");
  await advanceServerClock(10 * 60_000);
  await page.goto("/testRecords");
  await link(page, "Resume").click();
  await shownMatchesServer();
  expect((await db.placementTest.findUniqueOrThrow({ where: { id } })).status).toBe("running");

  await button(page, "Close").click();
  await button(page, "Pause").click();
  await expect(heading(page, "Your test is paused.")).toBeVisible();
});

test("when part 1 runs out of time, part 2 waits for OK", async ({
  page,
  signIn,
  advanceServerClock,
}) => {
  await signIn(await makeUser({ role: "test", testAccountType: "special" }));
  await visit(page, "/accountSetup?tab=3");
  await button(page, "Start Test").click();
  await openedTest(page);
  // In steps, or the silence would pause the test. The last seconds pass on the screen's own clock.
  for (const seconds of [90, 90, 90, 80]) {
    await advanceServerClock(seconds * 1000);
    await page.reload();
    await expect(problem(page, 1).or(page.getByRole("dialog"))).toBeVisible();
  }
  await expect(page.getByRole("dialog")).toContainText("Time is up for part 1");
  await button(page, "OK").click();
  await expect(page.getByText("Problem 1 / 8")).toBeVisible();
});

test("a super-student sets up from the plan, after two questions", async ({ page, signIn, db }) => {
  const learner = await makeUser({ role: "superStudent", placedAt: null });
  for (const subject of ["la", "voc"] as const) {
    for (const right of [17, 5]) await takeTest(learner, subject, { right, now: new Date() });
  }
  await signIn(learner);
  await visit(page, "/accountSetup");
  await expect(
    heading(page, "Congratulations! You have completed the Diagnostic Test."),
  ).toBeVisible();
  await button(page, "Test / Retest Another Grade").click();
  await expect(heading(page, "Select a grade to test.")).toBeVisible();
  await expectAccessible(page);
  await page.getByRole("tab", { name: "Study Plan" }).click();
  await button(page, "Setup My Account").click();
  await button(page, "Yes").click();
  await button(page, "Yes, Update my account").dblclick();
  await expect(page.getByRole("dialog")).toContainText("Account setup Completed");
  await button(page, "OK").click();
  await expect(button(page, "Setup My Account")).toBeDisabled();
  await button(page, "Next").click();
  await link(page, "Home").click();
  await expect(page).not.toHaveURL(/accountSetup|unAuth/);
  expect(await db.week.count({ where: { learnerId: learner.id } })).toBe(1);
});

test("mini setup offers its button once a grade is chosen", async ({ page, signIn, db }) => {
  const learner = await makeUser({ placedAt: null });
  await signIn(learner);
  await visit(page, "/englishAccountSetup");
  await expect(button(page, "Setup")).toHaveCount(0);
  await page.getByLabel("Grade 3").check();
  await expectAccessible(page);
  await button(page, "Setup").click();
  await button(page, "Yes").click();
  await button(page, "Yes, Update my account").click();
  await expect(page).not.toHaveURL(/englishAccountSetup|unAuth/);
  expect(await db.enrollment.findMany({ where: { learnerId: learner.id } })).toMatchObject([
    { startGrade: 3 },
    { startGrade: 3 },
  ]);
});
