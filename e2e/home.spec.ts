import type { Locator, Page } from "playwright/test";
import { addDays } from "@/lib/domain/access/local-day";
import { mondayOf, startOfDay } from "@/lib/domain/assignments/calendar";
import { DAY_MS } from "@/lib/domain/time";
import { saveStudyPlan } from "@/lib/server/progress/save-study-plan";
import { makeContext, makeFreeze, makeOrganization, makeUser } from "@/tests/support/factories";
import {
  joinPeers,
  makeAppointment,
  makeGradeGoal,
  makeStudent,
  makeStudents,
} from "@/tests/support/peers";
import { expectAccessible, expectNoSidewaysScroll } from "./support/accessibility";
import { expect, test } from "./support/fixtures";
import { button, solve } from "./support/practice";

const TIME_ZONE = "America/Los_Angeles";

const card = (page: Page, name: string) => page.getByRole("region", { name, exact: true });
const startLink = (page: Page) => page.getByRole("link", { name: "Start", exact: true });
const figure = (page: Page, label: string) => page.locator(`dt:text-is("${label}") + dd`);

/** A press before the page's script has loaded does nothing. */
const pressUntil = (control: Locator, outcome: Locator) =>
  expect(async () => {
    if (!(await outcome.isVisible())) await control.click({ timeout: 1000 });
    await expect(outcome).toBeVisible({ timeout: 2000 });
  }).toPass();

test("a learner finishes a short week, takes extra work, and is paid when it closes", async ({
  page,
  db,
  signIn,
  advanceServerClock,
}) => {
  // From a Monday, so that the week is whole whatever day the test runs on.
  const monday = startOfDay(addDays(mondayOf(new Date(), TIME_ZONE), 7), TIME_ZONE);
  await advanceServerClock(monday.getTime() + DAY_MS / 2 - Date.now());
  const learner = await makeUser();
  const plan = { subject: "voc", startGrade: 4, grades: [], weeklyMinutes: 1 } as const;
  await saveStudyPlan(makeContext(learner, { now: monday }), learner, [plan]);
  await signIn(learner);

  await page.goto("/home");
  await expect(
    page.getByText("Robin Tester has completed 0% of this week's assignment"),
  ).toBeVisible();
  await startLink(page).click();
  await expect(page).toHaveURL(/phase=LEARNING_SESSION&path=1/);
  await button(page, "Start Practice").click();
  await solve(page, learner, "Next Problem");
  await solve(page, learner, "Next Skill");
  const offer = page.getByRole("dialog", { name: "Congratulations!" });
  await expect(offer).toBeVisible();

  // Back must not show the week as it was left.
  await page.goBack();
  await expect(page.getByText("has completed 100% of this week's assignment")).toBeVisible();
  await expect(
    card(page, "This Week's Assignment").getByRole("img", { name: "Done" }),
  ).toBeVisible();
  await expect(figure(page, "Assignment tokens earned")).toHaveText("1");
  await expect(figure(page, "Tokens earned by last week")).toHaveText("0");
  await expect(offer).toBeHidden();
  await button(page, "Start").click();
  await button(page, "No").click();
  await expect(offer).toBeHidden();

  const toggleOverrides = { showExtraAssignmentModal: true };
  await db.user.update({ where: { id: learner.id }, data: { toggleOverrides } });
  await page.reload();
  await expect(offer).toContainText("Would you like to earn more credit?");
  await button(page, "Yes").click();
  await expect(page).toHaveURL(/path=2/);
  await page.goto("/home");
  await expect(card(page, "Extra Work Credited and Assigned")).toContainText("Extra Work");
  await expect(startLink(page)).toHaveAttribute("href", /path=2/);

  await advanceServerClock(7 * DAY_MS);
  await signIn(learner);
  await page.reload();
  // One for the week, and three for winning it.
  await expect(figure(page, "Tokens earned by last week")).toHaveText("4");
  await expect(card(page, "Last Week's Winners")).toContainText("Robin T.");
  await expect(page.getByText("You have completed over 100% for 1 week in a row.")).toBeVisible();
});

test("a Kindergarten learner gets going with two green buttons", async ({ page, signIn }) => {
  await page.setViewportSize({ width: 390, height: 844 });
  await signIn(await makeUser({ schoolGrade: 0, placedAt: null }));
  await page.goto("/home");
  await expect(page.getByRole("link", { name: "Take the placement test" })).toBeVisible();
  await pressUntil(button(page, "Start at Kindergarten"), startLink(page));
  await expect(startLink(page)).toBeInViewport();
  await expect(startLink(page)).toHaveAttribute("href", /grade_id=0/);
  await expect(button(page, "Hear what to do")).toBeVisible();
  await expectNoSidewaysScroll(page);
  await expectAccessible(page);
});

test("a school's learner sees no rivals or rewards, and no Start on a break", async ({
  page,
  signIn,
  advanceServerClock,
}) => {
  const organizationId = (await makeOrganization({ license: "SCHOOL" })).id;
  const learner = await makeStudent({ organizationId }, new Date());
  const monday = addDays(mondayOf(new Date(), TIME_ZONE), 7);
  await makeFreeze(learner, addDays(monday, 1), addDays(monday, 6));
  await advanceServerClock(startOfDay(monday, TIME_ZONE).getTime() + DAY_MS / 2 - Date.now());
  await signIn(learner);
  await page.goto("/home");
  await expect(page.getByText("No Assignments")).toBeVisible();
  await expect(startLink(page)).toBeHidden();
  await expect(page.getByRole("main")).not.toContainText(
    /Top Performers|Winners|Grade Point|Goals and Rewards|tokens earned|minimum score/,
  );
});

test("a meeting opens only on time, and a chart that fails can be tried again", async ({
  page,
  context,
  signIn,
  baseURL,
  expectedErrors,
}) => {
  const learner = await makeStudent({}, new Date());
  await makeAppointment(learner, new Date(), `${baseURL}/about`);
  await makeAppointment(learner, new Date(Date.now() + DAY_MS), `${baseURL}/about`);
  await signIn(learner);
  await page.goto("/home");
  await pressUntil(
    button(page, "Join Meeting").last(),
    page.getByRole("dialog", { name: "Meeting not started" }),
  );
  await button(page, "OK").click();
  const tab = context.waitForEvent("page");
  await button(page, "Join Meeting").first().click();
  await expect(await tab).toHaveURL(/\/about$/);

  expectedErrors.push(/honorsChartWithGoal/);
  await page.route("**/honorsChartWithGoal", (route) => route.abort(), { times: 1 });
  await button(page, "View Honors Chart").click();
  await expect(page.getByText("Failed to load the Honors chart.")).toBeVisible();
  await button(page, "Try again").click();
  await expect(page.getByRole("img", { name: /^Vocabulary Honors Chart/ })).toBeVisible();
  await page.getByRole("tab", { name: "Language Arts" }).click();
  await page.getByText("Show as a table").click();
  await expect(page.getByRole("table", { name: "Language Arts Honors Chart" })).toBeVisible();
  await expectAccessible(page);
});

test("a learner joins their peers, congratulates one, and leaves", async ({ page, signIn }) => {
  const [learner, ...peers] = await makeStudents((await makeOrganization()).id, 5, new Date());
  await joinPeers(peers);
  await makeGradeGoal(peers[0], new Date());
  await signIn(learner);
  await page.goto("/home");
  await pressUntil(button(page, "Join Peer Group"), page.getByText("My Position"));
  await expect(card(page, "Peer achievements")).toContainText("Kid1 T. reached a grade goal");
  await expectAccessible(page);

  await page.getByRole("link", { name: "See my peer group" }).click();
  await button(page, "Congratulate Kid1 T.").click();
  await page.getByLabel("You did it!").check();
  await button(page, "Send").click();
  await expect(page.getByRole("row", { name: /Kid1/ })).toContainText("Kid0 T.: “You did it!”");
  await expectAccessible(page);
  await page.getByLabel("Section").selectOption("Vocabulary");
  await expect(page.getByText("Please fetch peer group information.")).toBeVisible();
  await button(page, "Search").click();
  await expect(page.getByRole("table", { name: "Vocabulary peer board" })).toBeVisible();
  await button(page, "Leave Peer Group").click();
  await button(page, "Yes").click();
  await expect(button(page, "Join Peer Group")).toBeVisible();
  await expect(page).toHaveURL(/\/home$/);
});
